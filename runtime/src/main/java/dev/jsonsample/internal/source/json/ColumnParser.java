package dev.jsonsample.internal.source.json;

import static org.apache.spark.sql.functions.from_json;

import dev.jsonsample.internal.core.json.frame.Origin;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.spark.ReadAccumulators;
import dev.jsonsample.internal.spark.json.ParserCall;
import dev.jsonsample.internal.spark.plan.Guards;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Parses JSON text or bytes in a column, as a file of it would be read. A null value gives null.
 */
public final class ColumnParser implements ParserCall.Factory {
  private static final long serialVersionUID = 1;

  /** The user never sees this JSON, so an offset in it would mislead, and no mode applies to it. */
  private static final Origin BOUND_VALUE =
      new Origin() {
        @Override
        public String describe(long offset) {
          return Guards.currentFile() + "a column's value";
        }

        @Override
        public boolean hasAbsoluteOffsets() {
          return false;
        }

        @Override
        public boolean takesOptions() {
          return false;
        }
      };

  private final StructType schema;
  private final Options options;
  private final @Nullable ReadAccumulators accumulators;

  public ColumnParser(StructType schema, Options options) {
    this(schema, options, new ReadAccumulators());
  }

  /** A parser of the JSON that binding makes of typed values. It counts no records. */
  public static ColumnParser ofBoundValues(StructType schema, Options options) {
    return new ColumnParser(schema, options, null);
  }

  private ColumnParser(
      StructType schema, Options options, @Nullable ReadAccumulators accumulators) {
    this.accumulators = accumulators;
    this.schema = schema.asNullable();
    this.options = options;
  }

  /** A struct, from a value that holds one record. */
  public Column record(Column json) {
    return parse(json, "record", schema);
  }

  /** An array of structs, from a value that holds any number of records. */
  public Column records(Column json) {
    return parse(json, "records", DataTypes.createArrayType(schema));
  }

  /** Fails now for a bad pattern or rule, which else would fail the query at its first value. */
  public void checkDecoder() {
    ReadPlan plan = planWith(options);
    if (!plan.needsSparksSource()) {
      plan.checkDecoder();
    }
  }

  private Column parse(Column json, String method, DataType result) {
    Column text = json.cast(DataTypes.StringType);
    return planWith(options).needsSparksSource()
        ? from_json(text, result, options.asMap())
        : ParserCall.of(this, method, result, text).as("fromJson");
  }

  @Override
  public ParserCall.Parser create(String sessionZone, String sessionCorruptColumn) {
    ReadPlan plan =
        planWith(
            options
                .withDefault(Options.TIME_ZONE, sessionZone)
                .withDefault(Options.CORRUPT_COLUMN, sessionCorruptColumn));
    if (accumulators == null) {
      return new TextReader(plan, new ReadCounts(), BOUND_VALUE);
    }
    ReadCounts counts = accumulators.forTask();
    return plan.isChecked() ? new CheckedTextReader(plan, counts) : new TextReader(plan, counts);
  }

  private ReadPlan planWith(Options all) {
    JsonOptions json = new JsonOptions(all);
    return json.mode() == Mode.CHECKED
        ? ReadPlan.checked(schema, schema, new StructType(), json)
        : new ReadPlan(schema, schema, json, List.of());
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
