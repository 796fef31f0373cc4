package dev.jsonsample.testing;

import static dev.jsonsample.testing.Javac.CLASSES;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.types.StructType;

/**
 * An annotation compiled by javac in this JVM, and the classes {@code Event} and {@code
 * EventSchema} that came of it. Tests that use it carry {@code @Tag("javac")}.
 */
public final class CompiledSample {
  private final String packageName;
  private final Javac javac;

  private CompiledSample(String packageName, Javac javac) {
    this.packageName = packageName;
    this.javac = javac;
  }

  /**
   * Compiles an annotation such as {@code @JsonSample("a.json")}, whose samples are in a folder.
   */
  public static CompiledSample of(String annotation, Path samples) {
    return allOf(List.of(annotation), samples).get(0);
  }

  /** Compiles each annotation in a package of its own, in one run, whose messages they share. */
  public static List<CompiledSample> allOf(List<String> annotations, Path samples) {
    try {
      List<Path> sources = new ArrayList<>();
      for (String annotation : annotations) {
        Path folder = Files.createTempDirectory(CLASSES, "compiled");
        String text =
            String.format(
                "package %s;%nimport dev.jsonsample.*;%n%s%ninterface EventSample {}%n",
                folder.getFileName(), annotation);
        sources.add(Files.writeString(folder.resolve("Source.java"), text));
      }
      Javac javac = Javac.compile(sources, "-Ajsonsample.sampleDirs=" + samples);
      List<CompiledSample> all = new ArrayList<>();
      for (Path source : sources) {
        CompiledSample compiled =
            new CompiledSample(source.getParent().getFileName().toString(), javac);
        try (Stream<Path> files = Files.walk(source.getParent())) {
          files.forEach(file -> file.toFile().deleteOnExit());
        }
        CLASSES.resolve(compiled.schemaResource()).toFile().deleteOnExit();
        all.add(compiled);
      }
      return all;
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

  public List<String> errors() {
    return javac.errors();
  }

  public List<String> warnings() {
    return javac.warnings();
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
    return roundTrip(read(data));
  }

  /** These records, each turned into its POJO and back. */
  public Dataset<Object> roundTrip(Dataset<Object> records) {
    return records.map((MapFunction<Object, Object>) pojo -> pojo, encoder());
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
}
