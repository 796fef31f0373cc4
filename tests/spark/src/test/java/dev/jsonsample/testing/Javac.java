package dev.jsonsample.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.processor.JsonSampleProcessor;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * One run of javac and the processor in this JVM, and what they reported. Tests that compile carry
 * {@code @Tag("javac")}.
 */
public final class Javac {
  /**
   * Where classes go: the tests' own class folder, because that is the one place where the driver,
   * the executors and Spark's code generator all find the same class.
   */
  public static final Path CLASSES =
      Path.of(
          URI.create(Javac.class.getProtectionDomain().getCodeSource().getLocation().toString()));

  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

  /** Shared, since opening Spark's jars costs more than a compilation. */
  private static final StandardJavaFileManager FILES =
      COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

  private Javac() {}

  /** Compiles files against the tests' class path, with all of javac's warnings on. */
  public static Javac compile(List<Path> sources, String... options) {
    return compileInto(CLASSES, sources, options);
  }

  /** The same, for classes that no test loads. */
  public static synchronized Javac compileInto(
      Path output, List<Path> sources, String... moreOptions) {
    List<String> options = new ArrayList<>(List.of("-d", output.toString(), "-Xmaxerrs", "10000"));
    // Spark's jars name other jars that are not there, which is all that "path" would report.
    options.add("-Xlint:all,-path");
    options.addAll(List.of(moreOptions));
    Javac run = new Javac();
    JavaCompiler.CompilationTask task =
        COMPILER.getTask(
            null,
            FILES,
            run.diagnostics,
            options,
            null,
            FILES.getJavaFileObjectsFromPaths(sources));
    task.setProcessors(List.of(new JsonSampleProcessor()));
    task.call();
    return run;
  }

  public List<String> errors() {
    return messages(Diagnostic.Kind.ERROR);
  }

  public List<String> warnings() {
    return messages(Diagnostic.Kind.WARNING, Diagnostic.Kind.MANDATORY_WARNING);
  }

  public List<String> notes() {
    return messages(Diagnostic.Kind.NOTE);
  }

  private List<String> messages(Diagnostic.Kind... kinds) {
    return diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> List.of(kinds).contains(diagnostic.getKind()))
        .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
        .collect(toList());
  }
}
