package dev.jsonsample.benchmarks;

import dev.jsonsample.TypedReader;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.annotation.processing.Generated;
import javax.tools.ToolProvider;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Runs javac and the processor on samples, and loads what they generate. */
final class SampleCompiler {
  private final Path folder;
  private final ClassLoader loader;
  private int sources;

  /** What the benchmarks use of a generated schema class. */
  record Generated(String schemaClass, StructType schema, TypedReader<?> reader) {
    static Generated of(Class<?> type, SparkSession spark) throws ReflectiveOperationException {
      Object reader = type.getMethod("reader", SparkSession.class).invoke(null, spark);
      return new Generated(type.getName(), schemaOf(type), (TypedReader<?>) reader);
    }

    DataFrameWriter<?> write(Dataset<?> rows) throws ReflectiveOperationException {
      Class<?> type = Thread.currentThread().getContextClassLoader().loadClass(schemaClass);
      return (DataFrameWriter<?>) type.getMethod("write", Dataset.class).invoke(null, rows);
    }

    static StructType schemaOf(Class<?> type) throws ReflectiveOperationException {
      return (StructType) type.getField("SCHEMA").get(null);
    }
  }

  /** Makes the classes visible to a Spark session that this thread starts afterwards. */
  SampleCompiler(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
  }

  /** Where the classes are. */
  Path folder() {
    return folder;
  }

  Generated compile(Path sample, SparkSession spark)
      throws IOException, ReflectiveOperationException {
    javac(javacArguments(sample));
    return Generated.of(loader.loadClass("generated.Input" + sources + "Schema"), spark);
  }

  /** Writes a source that names the sample, and returns what javac needs to compile it. */
  List<String> javacArguments(Path sample) throws IOException {
    String source =
        """
        package generated;

        @%s(value = "%s", name = "Input%d")
        interface Source%3$d {}
        """
            .formatted(Format.of(sample).annotation.getName(), sample.getFileName(), ++sources);
    String classPath = System.getProperty("java.class.path");
    return List.of(
        "-nowarn",
        "--class-path=" + classPath,
        "--processor-path=" + classPath,
        "-Ajsonsample.sampleDirs=" + sample.toAbsolutePath().getParent(),
        "-d",
        folder.toString(),
        write(source));
  }

  /** A function that reaches a field of a POJO as a user's would, by plain calls of getters. */
  @SuppressWarnings("unchecked") // The source below says so.
  MapFunction<Object, Object> compileGetter(Class<?> pojo, Leaf leaf)
      throws IOException, ReflectiveOperationException {
    StringBuilder steps = new StringBuilder();
    Class<?> type = pojo;
    for (String key : leaf.keys()) {
      Method getter = getter(type, key);
      steps.append(
          "value = value == null ? null : ((%s) value).%s();"
              .formatted(type.getCanonicalName(), getter.getName()));
      type = getter.getReturnType();
    }
    String source =
        """
        package generated;

        public class Source%d implements %s<Object, Object> {
          public Object call(Object value) { %s return value; }
        }
        """
            .formatted(++sources, MapFunction.class.getName(), steps);
    String classPath = System.getProperty("java.class.path") + File.pathSeparator + folder;
    javac(
        List.of("-proc:none", "--class-path=" + classPath, "-d", folder.toString(), write(source)));
    return (MapFunction<Object, Object>)
        loader.loadClass("generated.Source" + sources).getConstructor().newInstance();
  }

  private static Method getter(Class<?> type, String key) {
    String name = "get" + key.replaceAll("[^\\p{L}\\p{N}]", "");
    return Arrays.stream(type.getDeclaredMethods())
        .filter(method -> method.getName().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "No getter is named for " + key + ". Choose another field."));
  }

  private String write(String source) throws IOException {
    return Files.writeString(folder.resolve("Source" + sources + ".java"), source).toString();
  }

  private static void javac(List<String> arguments) {
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new))
        != 0) {
      throw new IllegalArgumentException(arguments.get(arguments.size() - 1) + " does not compile");
    }
  }
}
