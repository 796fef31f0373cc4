package dev.jsonsample.internal.spark.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.Scala;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.internal.SQLConf;

/** Converts between our JSON options and Spark's. */
public final class SparkJsonOptions {
  /** Spark's parser reads these too, but leaves them out of its list of options. */
  private static final List<String> UNLISTED =
      List.of("maxNestingDepth", "maxNumLen", "maxStringLen");

  private SparkJsonOptions() {}

  /** The options, with the defaults that Spark keeps in a session's settings. */
  public static JsonOptions of(Map<String, String> options, SQLConf session) {
    return new JsonOptions(
        new Options(options)
            .withDefault(Options.TIME_ZONE, session.sessionLocalTimeZone())
            .withDefault(Options.CORRUPT_COLUMN, session.columnNameOfCorruptRecord()));
  }

  /** The same for a session. */
  public static JsonOptions of(Map<String, String> options, SparkSession spark) {
    return of(options, spark.sessionState().conf());
  }

  /** The names of all the options of this Spark's JSON source. */
  public static List<String> names() {
    List<String> names = new ArrayList<>(Scala.toJavaList(JSONOptions.getAllOptions()));
    names.addAll(UNLISTED);
    return names;
  }

  /** The options as Spark's parser takes them, for text that is already UTF-8. */
  static JSONOptions forParser(JsonOptions options) {
    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    values.putAll(options.all().asMap());
    values.replace(Options.ENCODING, UTF_8.name());
    values.replace("charset", UTF_8.name());
    return new JSONOptions(Scala.map(values), "UTC", options.badDataColumn().orElse(""));
  }
}
