package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.define.JsonProfile;
import dev.jsonsample.internal.core.define.JsonProfileScanner;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.source.schema.DataInference;
import dev.jsonsample.internal.source.schema.SchemaOptions;
import dev.jsonsample.internal.source.schema.SplitProfiler;
import dev.jsonsample.internal.source.summary.SummaryJob;
import dev.jsonsample.internal.spark.ListedRead;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import java.util.List;
import org.apache.spark.sql.types.StructType;

/** Finds the schema of JSON files that were given none. */
public final class JsonInference {
  /** Spark's switches for its own inference. Ours has the compiler's rules. */
  private static final List<String> SPARKS_SWITCHES =
      List.of("dropFieldIfAllNull", "prefersDecimal", "primitivesAsString");

  private JsonInference() {}

  /** The columns that the options name, or else those of the data. */
  static StructType columnsOf(ListedRead read) {
    SchemaOptions schema = SchemaOptions.json(read.options());
    return schema.columns(read.hadoop()).orElseGet(() -> infer(read, schema));
  }

  private static StructType infer(ListedRead read, SchemaOptions schema) {
    Options options = read.options();
    if (options.flag("inferTimestamp").orElse(false)) {
      throw new IllegalArgumentException(
          "jsonsample has the option `inferTemporal` in place of `inferTimestamp`.");
    }
    JsonOptions json = new JsonOptions(options);
    json.firstUnimplemented(SparkJsonOptions.names())
        .or(
            () ->
                SPARKS_SWITCHES.stream()
                    .filter(name -> options.flag(name).orElse(false))
                    .findFirst())
        .ifPresent(
            option -> {
              throw DataInference.lacking(option);
            });
    return new DataInference<>(
            new SummaryJob<>(JsonProfile.class, JsonProfile::new), () -> profiler(json))
        .columnsOf(read, schema);
  }

  /** Keeps its buffer from one file to the next. Public because a serializable lambda calls it. */
  public static SplitProfiler<JsonProfile> profiler(JsonOptions options) {
    InputWindow window = new InputWindow(options.maxRecordBytes());
    return (settings, split, goesOn, profile) -> {
      SplitInput input = new SplitInput(split, options, window);
      Layout layout = input.open();
      String file = split.name();
      // A document's first split reads all of the file, so the sample's share is of all of it.
      double scale = layout == Layout.DOCUMENT ? (double) split.end() / split.fileSize() : 1;
      new JsonProfileScanner(
              profile,
              settings,
              window,
              layout,
              offset -> Location.ofByte(file, input.baseOffset(), offset))
          .scan(input.lastLineStart(), bytes -> goesOn.test((long) (bytes * scale)));
    };
  }
}
