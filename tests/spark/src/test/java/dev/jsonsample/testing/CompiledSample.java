package dev.jsonsample.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.processor.JsonSampleProcessor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.types.StructType;

/**
 * An annotation compiled by javac in this JVM, and the classes {@code Event} and {@code
 * EventSchema} that came of it. Tests that use it carry {@code @Tag("javac")}.
 *
 * <p>The classes go to a new package in the tests' own class folder, because that is the one place
 * where the driver, the executors and Spark's code generator all find the same class.
 */
public final class CompiledSample {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Shared, since opening Spark's jars costs more than a compilation. */
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private static final Path CLASSES =
      Path.of(
          URI.create(
              CompiledSample.class.getProtectionDomain().getCodeSource().getLocation().toString()));

  private final String packageName;
  private final List<Diagnostic<? extends JavaFileObject>> diagnostics;

  private CompiledSample(
      String packageName, List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    this.packageName = packageName;
    this.diagnostics = diagnostics;
  }

  /**
   * Compiles an annotation such as {@code @JsonSample("a.json")}, whose samples are in a folder.
   */
  public static synchronized CompiledSample of(String annotation, Path samples) {
    try {
      Path folder = Files.createTempDirectory(CLASSES, "compiled");
      String packageName = folder.getFileName().toString();
      Path source =
          Files.writeString(
              folder.resolve("Source.java"),
              String.format(
                  "package %s;%nimport dev.jsonsample.*;%n%s%ninterface EventSample {}%n",
                  packageName, annotation));
      CompiledSample compiled = new CompiledSample(packageName, compile(source, samples));
      try (Stream<Path> files = Files.walk(folder)) {
        files.forEach(file -> file.toFile().deleteOnExit());
      }
      CLASSES.resolve(compiled.schemaResource()).toFile().deleteOnExit();
      return compiled;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Compiles {@code @JsonSample} on one file, with further attributes such as {@code root = "a"}.
   */
  public static CompiledSample ofJson(Path sample, String... attributes) {
    String annotation =
        String.format(
            "@JsonSample(%svalue = \"%s\")",
            String.join("", Stream.of(attributes).map(each -> each + ", ").collect(toList())),
            sample.getFileName());
    return of(annotation, sample.getParent());
  }

  private static List<Diagnostic<? extends JavaFileObject>> compile(Path source, Path samples) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    // Spark's jars name other jars that are not there, which is all that "path" would report.
    List<String> options =
        List.of(
            "-d",
            CLASSES.toString(),
            "-Xlint:all,-path",
            "-Xmaxerrs",
            "10000",
            "-Ajsonsample.sampleDirs=" + samples);
    JavaCompiler.CompilationTask task =
        JAVAC.getTask(null, FILES, diagnostics, options, null, FILES.getJavaFileObjects(source));
    task.setProcessors(List.of(new JsonSampleProcessor()));
    task.call();
    return diagnostics.getDiagnostics();
  }

  public List<String> errors() {
    return messages(Diagnostic.Kind.ERROR);
  }

  public List<String> warnings() {
    return messages(Diagnostic.Kind.WARNING, Diagnostic.Kind.MANDATORY_WARNING);
  }

  /** The schema file that the processor wrote to the class output. */
  public String schemaJson() throws IOException {
    return Files.readString(CLASSES.resolve(schemaResource()));
  }

  public StructType schema() {
    return constant("SCHEMA", StructType.class);
  }

  public String ddl() {
    return constant("DDL", String.class);
  }

  public Encoder<Object> encoder() {
    return call("encoder");
  }

  /** {@code EventSchema.read} on the shared session. */
  public Dataset<Object> read(Path... paths) {
    return call(
        "read", LocalSpark.spark(), Stream.of(paths).map(Path::toString).toArray(String[]::new));
  }

  /** The records of a file, each turned into its POJO and back. */
  public Dataset<Object> roundTrip(Path data) {
    return read(data).map((MapFunction<Object, Object>) pojo -> pojo, encoder());
  }

  /** Calls the static method of {@code EventSchema} that has this name, such as {@code reader}. */
  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // The types exist only at run time.
  public <T> T call(String name, Object... arguments) {
    try {
      return (T)
          Stream.of(schemaClass().getMethods())
              .filter(method -> method.getName().equals(name))
              .findFirst()
              .orElseThrow()
              .invoke(null, arguments);
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(name + " failed: " + e.getCause(), e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  private <T> T constant(String name, Class<T> type) {
    try {
      return type.cast(schemaClass().getField(name).get(null));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  private Class<?> schemaClass() throws ClassNotFoundException {
    assertThat(errors()).as("compile errors").isEmpty();
    return Class.forName(packageName + ".EventSchema");
  }

  private String schemaResource() {
    return "META-INF/jsonsample/" + packageName + ".Event.schema.json";
  }

  private List<String> messages(Diagnostic.Kind... kinds) {
    return diagnostics.stream()
        .filter(diagnostic -> List.of(kinds).contains(diagnostic.getKind()))
        .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
        .collect(toList());
  }
}
