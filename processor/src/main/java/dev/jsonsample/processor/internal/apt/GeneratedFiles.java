package dev.jsonsample.processor.internal.apt;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.processor.internal.java.Emitters;
import dev.jsonsample.processor.internal.java.JavaModel;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import javax.annotation.processing.Filer;
import javax.lang.model.util.Elements;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** The files generated for one annotation: the POJO, the schema class and the schema file. */
final class GeneratedFiles {
  private static final String NULL_MARKED = "org.jspecify.annotations.NullMarked";

  private final Filer filer;
  private final AnnotationUse use;
  private final String schemaPath;
  private final FileObject schemaFile;

  /** Writes nothing yet. The annotated type is the one element that the files depend on. */
  GeneratedFiles(Filer filer, AnnotationUse use, String pojo) throws IOException {
    this.filer = filer;
    this.use = use;
    this.schemaPath = "META-INF/jsonsample/" + pojo + ".schema.json";
    this.schemaFile =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", schemaPath, use.type());
  }

  /** Where the schema file goes, as a user would type it. */
  String schemaFileLocation() {
    URI uri = schemaFile.toUri();
    return "file".equals(uri.getScheme()) ? Path.of(uri).toString() : schemaPath;
  }

  void write(JavaModel model, Elements elements) throws IOException {
    Emitters.Markers markers =
        new Emitters.Markers(
            SourceLevel.hasGeneratedAnnotation(use.type(), elements), isNullMarked());
    for (Map.Entry<String, String> source : Emitters.sources(model, markers).entrySet()) {
      try (Writer writer = filer.createSourceFile(source.getKey(), use.type()).openWriter()) {
        writer.write(source.getValue());
      }
    }
    try (OutputStream out = schemaFile.openOutputStream()) {
      out.write(model.schemaFile().getBytes(UTF_8));
    }
  }

  /** Whether JSpecify would take the getters of a class beside that type for non-null. */
  private boolean isNullMarked() {
    return use.scopes()
        .flatMap(scope -> scope.getAnnotationMirrors().stream())
        .anyMatch(mirror -> mirror.getAnnotationType().toString().equals(NULL_MARKED));
  }
}
