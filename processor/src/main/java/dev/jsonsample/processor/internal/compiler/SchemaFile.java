package dev.jsonsample.processor.internal.compiler;

import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.processor.internal.baseline.SchemaWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** The current schema in the class output, for use as a baseline and outside the JVM. */
public final class SchemaFile {
  private SchemaFile() {}

  /** Writes the file, and returns its location as a user would type it. */
  public static String write(String qualifiedName, Struct record, Element origin, Filer filer)
      throws IOException {
    String path = "META-INF/jsonsample/" + qualifiedName + ".schema.json";
    FileObject file = filer.createResource(StandardLocation.CLASS_OUTPUT, "", path, origin);
    try (OutputStream out = file.openOutputStream()) {
      SchemaWriter.write(record, out);
    }
    URI uri = file.toUri();
    return "file".equals(uri.getScheme()) ? Path.of(uri).toString() : path;
  }
}
