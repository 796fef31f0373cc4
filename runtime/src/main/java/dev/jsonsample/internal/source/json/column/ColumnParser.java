package dev.jsonsample.internal.source.json.column;

import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.json.read.ReadPlan;
import dev.jsonsample.internal.source.json.read.TextReader;
import dev.jsonsample.internal.spark.json.ParserCall;
import java.util.List;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The schema and the options by which a column is parsed. */
final class ColumnParser implements ParserCall.Factory {
  private static final long serialVersionUID = 1;

  private final StructType schema;
  private final Options options;

  ColumnParser(StructType schema, Options options) {
    this.schema = schema;
    this.options = options;
  }

  /** Whether only Spark's {@code from_json} can do it. It fails for options that are not valid. */
  boolean needsSparksParser() {
    return planWith(options).needsSparksSource();
  }

  @Override
  public TextReader create(String sessionZone, String sessionCorruptColumn) {
    return new TextReader(
        planWith(
            options
                .withDefault(Options.TIME_ZONE, sessionZone)
                .withDefault(Options.CORRUPT_COLUMN, sessionCorruptColumn)));
  }

  private ReadPlan planWith(Options all) {
    return new ReadPlan(schema, schema, new JsonOptions(all), List.of());
  }

  /** Equal schemas have equal metadata, and so the same rules. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ColumnParser
        && schema.equals(((ColumnParser) other).schema)
        && options.equals(((ColumnParser) other).options);
  }

  @Override
  public int hashCode() {
    return 31 * schema.hashCode() + options.hashCode();
  }
}
