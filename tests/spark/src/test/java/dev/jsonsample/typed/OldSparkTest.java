package dev.jsonsample.typed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.source.json.JsonProvider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Each way into the runtime refuses an old Spark by its version. A class loader stands for that
 * Spark: it reports the version, and lacks some classes that older ones lack.
 */
class OldSparkTest {
  @ParameterizedTest
  @CsvSource({
    "3.4.4, reader",
    "3.3.2, encoder",
    "3.4.0-amzn-1, fromJson",
    "2.4.8, load",
    "3.4.4, table"
  })
  void isRefused(String version, String entry) throws ReflectiveOperationException {
    ClassLoader oldSpark = new OldSpark(version);
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(oldSpark); // Spark reads its version through this one.
    try {
      @SuppressWarnings("unchecked") // It is another copy of that class.
      Consumer<String> program =
          (Consumer<String>)
              oldSpark.loadClass(Program.class.getName()).getConstructor().newInstance();

      assertThatThrownBy(() -> program.accept(entry))
          .isInstanceOf(UnsupportedOperationException.class)
          .hasMessageContaining("this is Spark " + version + ". Upgrade Spark to 3.5 or later.");
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  /** What a user's program, or Spark on its behalf, calls first. */
  public static final class Program implements Consumer<String> {
    // Spark constructs it to look up any format, so that much must work.
    private final JsonProvider provider = new JsonProvider();

    @Override
    public void accept(String entry) {
      Map.<String, Runnable>of(
              "reader", () -> SaleSchema.reader(null),
              "encoder", SaleSchema::encoder,
              "fromJson", () -> SaleSchema.fromJson(col("value")),
              "load", () -> provider.getTable(new StructType(), new Transform[0], Map.of()),
              "table", provider::fallbackFileFormat)
          .get(entry)
          .run();
    }
  }

  private static final class OldSpark extends ClassLoader {
    private final String version;

    OldSpark(String version) {
      super(OldSparkTest.class.getClassLoader());
      this.version = version;
    }

    @Override
    public InputStream getResourceAsStream(String name) {
      return name.equals("spark-version-info.properties")
          ? new ByteArrayInputStream(("version=" + version).getBytes(UTF_8))
          : super.getResourceAsStream(name);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (name.contains("AgnosticEncoder") || name.contains("SparkPath")) {
        throw new ClassNotFoundException(name);
      }
      if (!name.matches(
          "dev\\.jsonsample\\..*|org\\.apache\\.spark\\.(package|SparkBuildInfo).*")) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] code = file.readAllBytes();
        return defineClass(name, code, 0, code.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
