package dev.jsonsample.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.jsonsample.internal.core.define.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;

/** Runs the processor under javac, on samples that a test puts in its own folder. */
final class Compilations {
  private final Path folder;
  private int release = Runtime.version().feature();

  Compilations(Path folder) {
    this.folder = folder;
  }

  Compilations release(int release) {
    this.release = release;
    return this;
  }

  Compilations file(String name, String text) {
    return file(name, text.getBytes(UTF_8));
  }

  Compilations file(String name, byte[] bytes) {
    try {
      Files.write(folder.resolve(name), bytes);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Processes {@code sample.json}, in whose text a single quote stands for a double one. */
  Outcome json(String sample, String... attributes) {
    file("sample.json", sample.replace('\'', '"'));
    String more = attributes.length == 0 ? "" : ", " + String.join(", ", attributes);
    return annotate("@JsonSample(value = 'sample.json'" + more + ")");
  }

  /** Processes {@code sample.json} with one {@code @Hint} for each list of attributes. */
  Outcome hinted(String sample, String... hints) {
    return json(sample, hints(hints));
  }

  static String hints(String... hints) {
    return "hints = {@Hint(" + String.join("), @Hint(", hints) + ")}";
  }

  /** Processes annotations on {@code test.EventSample}; a single quote stands for a double one. */
  Outcome annotate(String annotations) {
    return run(
        "-proc:only",
        "package test; import dev.jsonsample.*;\n"
            + annotations.replace('\'', '"')
            + "\ninterface EventSample {}");
  }

  /** Compiles whole source files, the generated ones included. */
  Outcome compile(String... sources) {
    return run("-Xlint:all,-path", sources);
  }

  private Outcome run(String option, String... sources) {
    return new Outcome(
        WarmJavac.javac()
            .withProcessors(new JsonSampleProcessor())
            .withOptions(option, "-Ajsonsample.sampleDirs=" + folder, "--release", release)
            .compile(
                IntStream.range(0, sources.length)
                    .mapToObj(i -> JavaFileObjects.forSourceString("Source" + i, sources[i]))
                    .toList()));
  }

  /** What a compilation said and wrote. */
  record Outcome(Compilation compilation) {
    List<String> messages() {
      return compilation.diagnostics().stream().map(each -> each.getMessage(Locale.ROOT)).toList();
    }

    /** The message of a problem, which must be all that the compiler said. */
    String only(Problem problem) {
      return onlyDiagnostic(problem).getMessage(Locale.ROOT);
    }

    Diagnostic<? extends JavaFileObject> onlyDiagnostic(Problem problem) {
      assertThat(messages()).singleElement().asString().startsWith("[" + problem.tag() + "] ");
      Diagnostic<? extends JavaFileObject> diagnostic = compilation.diagnostics().get(0);
      assertThat(diagnostic.getKind().name()).isEqualTo(problem.severity().name());
      return diagnostic;
    }

    /** This outcome, which must have come with no diagnostic. */
    Outcome silent() {
      assertThat(messages()).isEmpty();
      return this;
    }

    /** The schema of {@code test.Event}, as Spark reads it from the class output. */
    StructType schema() {
      return (StructType) DataType.fromJson(schemaJson("test.Event"));
    }

    /** The text of a generated source file. */
    String source(String qualifiedName) {
      return textOf(compilation.generatedSourceFile(qualifiedName).orElseThrow());
    }

    String catalogString() {
      return schema().catalogString();
    }

    String schemaJson(String qualifiedName) {
      assertThat(compilation.errors()).isEmpty();
      String path = "META-INF/jsonsample/" + qualifiedName + ".schema.json";
      return textOf(compilation.generatedFile(StandardLocation.CLASS_OUTPUT, path).orElseThrow());
    }

    private static String textOf(JavaFileObject file) {
      try {
        return new String(file.openInputStream().readAllBytes(), UTF_8);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
