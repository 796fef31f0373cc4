package dev.jsonsample.internal.spark;

import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.codegen.GenerateUnsafeRowJoiner;
import org.apache.spark.sql.catalyst.json.CreateJacksonParser;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.catalyst.json.JacksonParser;
import org.apache.spark.sql.catalyst.util.DateFormatter;
import org.apache.spark.sql.catalyst.util.FailureSafeParser;
import org.apache.spark.sql.catalyst.util.TimestampFormatter;
import org.apache.spark.sql.execution.datasources.CodecStreams;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import scala.Function1;

/** Whether the running Spark has the internals that our readers are built on. */
public final class SparkSupport {
  private static final boolean USABLE = probe() == null;
  private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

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
    warnOnce(
        problem,
        "Spark's own JSON source reads in its place, and needs `multiLine` for documents.");
    return false;
  }

  /** Runs a step that only saves time. It is empty, with one warning, if this Spark cannot. */
  public static <T> Optional<T> attempt(Supplier<T> step, String consequence) {
    try {
      return Optional.of(step.get());
    } catch (UnsupportedSparkException e) {
      warnOnce(e, consequence);
    } catch (LinkageError e) {
      warnOnce(new UnsupportedSparkException(e), consequence);
    }
    return Optional.empty();
  }

  private static void warnOnce(UnsupportedSparkException problem, String consequence) {
    if (WARNED.add(consequence)) {
      LoggerFactory.getLogger(SparkSupport.class).warn("{} {}", problem.getMessage(), consequence);
    }
  }

  private static @Nullable UnsupportedSparkException probe() {
    try {
      StructType schema = new StructType();
      JSONOptions options = new JSONOptions(Scala.map(Map.of()), "UTC", "");
      SparkInternals.construct(JacksonParser.class, schema, options, true, Scala.list(List.of()));
      JSONOptions.getAllOptions();
      Function1<Object, Object> parse = text -> text;
      SparkInternals.construct(FailureSafeParser.class, parse, options.parseMode(), schema, "");
      for (Class<?> object :
          List.of(
              CodecStreams.class,
              CreateJacksonParser.class,
              DateFormatter.class,
              GenerateUnsafeRowJoiner.class,
              TimestampFormatter.class)) {
        SparkInternals.singleton(object.getName());
      }
      return ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)
          ? null
          : new UnsupportedSparkException("little-endian rows");
    } catch (UnsupportedSparkException e) {
      return e;
    } catch (LinkageError e) {
      return new UnsupportedSparkException(e);
    }
  }
}
