package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.codegen.Codegen;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordPlan;
import dev.jsonsample.internal.core.json.read.RecordReader;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.spark.CheckedSchema;
import dev.jsonsample.internal.spark.SparkSupport;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.filter.RecordFilter;
import dev.jsonsample.internal.spark.filter.ScanFilter;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import dev.jsonsample.internal.spark.json.SparkTimeFormats;
import dev.jsonsample.internal.spark.row.JaninoCompiler;
import dev.jsonsample.internal.spark.row.UnsafeRowSink;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The columns and options of one JSON read, fixed on the driver and sent to the tasks. */
public final class ReadPlan implements Serializable {
  private static final long serialVersionUID = 1;

  /** Those of the rows. In a checked read they are not the record's own. */
  private final StructType columns;

  private final StructType decoded;
  private final RecordPlan records;
  private final Filter[] filters;
  private final @Nullable ScanFilter scanFilter;

  /** Plans a read whose filters, if any, all come from Spark. */
  public ReadPlan(
      StructType schema, StructType columns, JsonOptions options, List<Filter> filters) {
    this(schema, columns, options, filters, null);
  }

  /**
   * Plans a checked read, which decodes every field whatever the query uses.
   *
   * @param schema that of {@link CheckedSchema}
   * @param columns the part of it that the query uses
   */
  static ReadPlan checked(
      StructType schema, StructType columns, StructType partitions, JsonOptions options) {
    StructType record = CheckedSchema.recordOf(schema);
    return new ReadPlan(
        CheckedSchema.inFiles(record, partitions), record, columns, options, List.of(), null);
  }

  /**
   * Plans a read.
   *
   * @param columns the part of the schema that the query uses
   * @param filters what Spark pushed down, for the lines that go to its own parser
   * @param scanFilter what our own rule pushed down, for the records that we decode
   */
  ReadPlan(
      StructType schema,
      StructType columns,
      JsonOptions options,
      List<Filter> filters,
      @Nullable ScanFilter scanFilter) {
    this(schema, columns, columns, options, filters, scanFilter);
  }

  private ReadPlan(
      StructType schema,
      StructType decoded,
      StructType columns,
      JsonOptions options,
      List<Filter> filters,
      @Nullable ScanFilter scanFilter) {
    this.columns = columns;
    this.decoded = decoded;
    this.records =
        new RecordPlan(
            SparkTypes.structOf(schema),
            SparkTypes.structOf(decoded),
            options,
            Codegen.of(JaninoCompiler.INSTANCE, options.forcedCodegen()));
    this.filters = filters.toArray(new Filter[0]);
    this.scanFilter = scanFilter;
  }

  StructType columns() {
    return columns;
  }

  JsonOptions options() {
    return records.options();
  }

  /** The part of the plan that needs no Spark. */
  RecordPlan records() {
    return records;
  }

  List<Filter> filters() {
    return List.of(filters);
  }

  boolean isChecked() {
    return options().mode() == Mode.CHECKED;
  }

  RecordReader newRecordReader(InputWindow window, Layout layout, ReadCounts counts) {
    return new RecordReader(records, SparkTimeFormats.of(options()), window, layout, counts);
  }

  UnsafeRowSink newSink(RecordDecoder decoder) {
    return new UnsafeRowSink(decoder.tape(), decoded.size(), records.codegen());
  }

  RecordFilter newFilter(RecordDecoder decoder) {
    return new RecordFilter(scanFilter, decoder.tape());
  }

  /**
   * Whether the read needs something that only Spark's own source has.
   *
   * @throws IllegalArgumentException if it does, but that source would change the read's meaning
   */
  boolean needsSparksSource() {
    if (!SparkSupport.isUsable(records.followsSpark())) {
      return true;
    }
    Optional<String> lacking =
        options()
            .firstUnimplemented(SparkJsonOptions.names())
            .map(option -> "the option `" + option + "`")
            .or(() -> SparkTypes.unsupportedIn(decoded).map(t -> "the type " + t.sql()));
    if (lacking.isPresent() && !records.followsSpark()) {
      throw new IllegalArgumentException(
          "jsonsample does not implement "
              + lacking.get()
              + (records.hasRules() || options().mode().keepsEverything()
                  ? ", and Spark's JSON source would ignore this read's root, only, hints, rescuing or checking."
                  : ". Set the option `mode` as well, and Spark's JSON source will do the read."));
    }
    return lacking.isPresent();
  }

  /** Whether no option sets the layout, and this Spark has what it takes to detect it. */
  boolean findsLayouts() {
    return options().forcedLayout().isEmpty()
        && !options().all().has("lineSep")
        && SparkSupport.isUsable(records.followsSpark());
  }

  /** Fails for a bad pattern or rule. In a task, {@code ignoreCorruptFiles} would swallow that. */
  void checkDecoder() {
    newDecoder(Layout.LINES.newCursor());
  }

  /** Spark refuses such a query, because with no column to parse no record is corrupt. */
  boolean selectsOnlyCorruptRecords() {
    return records.followsSpark() && columns.size() == 1 && records.badDataIndex() >= 0;
  }

  RecordDecoder newDecoder(JsonCursor in) {
    return records.newDecoder(in, SparkTimeFormats.of(options()));
  }
}
