package dev.jsonsample.internal.compat;

import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.sql.catalyst.expressions.codegen.GenerateUnsafeRowJoiner;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Whether the running Spark has the internals that our readers are built on. */
public final class SparkSupport {
  private static final boolean USABLE = probe() == null;
  private static final AtomicBoolean WARNED = new AtomicBoolean();

  private SparkSupport() {}

  /**
   * Whether our reader can run. If not, it warns once that Spark's own takes over.
   *
   * @throws UnsupportedSparkException if not, and Spark's own would give other results
   */
  public static boolean isUsable(boolean sparkGivesTheSame) {
    UnsupportedSparkException problem = USABLE ? null : probe();
    if (problem == null) {
      return true;
    }
    if (!sparkGivesTheSame) {
      throw problem;
    }
    if (!WARNED.getAndSet(true)) {
      LoggerFactory.getLogger(SparkSupport.class)
          .warn("{} Spark's own JSON source reads in its place.", problem.getMessage());
    }
    return false;
  }

  private static @Nullable UnsupportedSparkException probe() {
    try {
      StructType schema = new StructType();
      JSONOptions options = new JSONOptions(Scala.map(Map.of()), "UTC", "");
      SparkInternals.construct(JacksonParser.class, schema, options, true, Scala.list(List.of()));
      JSONOptions.getAllOptions();
      SparkInternals.singleton(GenerateUnsafeRowJoiner.class.getName());
      return ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)
          ? null
          : new UnsupportedSparkException("little-endian rows");
    } catch (UnsupportedSparkException e) {
      return e;
    } catch (LinkageError e) {
      return new UnsupportedSparkException(String.valueOf(e.getMessage()), e);
    }
  }
}
