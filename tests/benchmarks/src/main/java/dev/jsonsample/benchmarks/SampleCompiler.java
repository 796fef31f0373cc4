package dev.jsonsample.benchmarks;

import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Runs javac and the processor on files of one folder, and loads what they generate. */
final class SampleCompiler {
  private final Path folder;
  private final ClassLoader loader;
  private int compiled;

  /** What the benchmarks use of a generated schema class. */
  record Generated(StructType schema, TypedReader<?> reader) {}

  /** Makes the classes visible to a Spark session that this thread starts afterwards. */
  SampleCompiler(Path folder) throws IOException {
    this.folder = folder;
    loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
  }

  Generated compile(Class<? extends Annotation> annotation, Path sample, SparkSession spark)
      throws IOException, ReflectiveOperationException {
    String name = "Input" + ++compiled;
    String source =
        """
        package generated;

        @%s(value = "%s", name = "%s")
        interface Annotated%3$s {}
        """
            .formatted(annotation.getName(), sample.getFileName(), name);
    String classPath = System.getProperty("java.class.path");
    String[] arguments = {
      "-nowarn",
      "--class-path=" + classPath,
      "--processor-path=" + classPath,
      "-Ajsonsample.sampleDirs=" + folder,
      "-d",
      folder.toString(),
      Files.writeString(folder.resolve("Annotated" + name + ".java"), source).toString()
    };
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
      throw new IllegalArgumentException(sample + " does not compile as a sample");
    }

    Class<?> generated = loader.loadClass("generated." + name + "Schema");
    return new Generated(
        (StructType) generated.getField("SCHEMA").get(null),
        (TypedReader<?>) generated.getMethod("reader", SparkSession.class).invoke(null, spark));
  }
}
