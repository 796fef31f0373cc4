package dev.jsonsample.internal.source.csv;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.spark.CheckedSchema;
import dev.jsonsample.internal.spark.ReadAccumulators;
import dev.jsonsample.internal.spark.SparkConnect;
import dev.jsonsample.internal.spark.SparkTypes;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The schema and options of one CSV read, fixed on the driver and sent to the tasks. */
public final class CsvRead implements Serializable {
  private static final long serialVersionUID = 1;

  /** The record's columns, but for those that partition folders fill. */
  final StructType schema;

  /** The same, except that the value of a checked read has a place for each. */
  final StructType record;

  /** Null on a Spark Connect client, which has no accumulators. */
  private final @Nullable ReadAccumulators accumulators;

  final Options options;
  final Mode mode;

  /** Takes the time zone and the corrupt record column from the session, unless they are given. */
  public CsvRead(SparkSession spark, StructType schema, Map<String, String> given) {
    this(spark, schema, new StructType(), given);
  }

  /** Spark leaves the partition columns out of a schema, but not out of a checked one's value. */
  CsvRead(SparkSession spark, StructType schema, StructType partitions, Map<String, String> given) {
    accumulators = SparkConnect.isClient(spark) ? null : new ReadAccumulators();
    options =
        CheckedSchema.withStoredMatch(schema, new Options(given))
            .withDefault(Options.TIME_ZONE, spark.conf().get("spark.sql.session.timeZone"))
            .withDefault(
                Options.CORRUPT_COLUMN, spark.conf().get("spark.sql." + Options.CORRUPT_COLUMN));
    mode = Mode.of(options);
    record = mode == Mode.CHECKED ? CheckedSchema.recordOf(schema) : schema;
    this.schema = mode == Mode.CHECKED ? CheckedSchema.inFiles(record, partitions) : schema;
  }

  ReadCounts countsForTask() {
    return accumulators == null ? new ReadCounts() : accumulators.forTask();
  }

  public CsvOptions csvOptions() {
    return new CsvOptions(options.asMap());
  }

  /** The names to look for in a header. */
  List<String> columnNames() {
    return TableBinding.namesOf(columns());
  }

  /** The columns that files fill, under the names that their headers have. */
  private List<Field> columns() {
    return fieldsInFiles().stream().map(CsvRead::columnOf).collect(toList());
  }

  /** A file may lack a column that has a default, as one does that is older than the column. */
  private static Field columnOf(StructField field) {
    Field column = SparkTypes.fieldOf(field);
    return SparkTypes.hasDefault(field) ? column.with(FieldRule.OPTIONAL, true) : column;
  }

  /** Fails on the driver for what would otherwise fail in every task. */
  void checkColumns() {
    CsvOptions csv = csvOptions();
    columns().forEach(column -> CellReader.of(column, csv));
    String name = errorColumn();
    boolean present = fieldsInFiles().size() < schema.size();
    boolean invalid =
        present ? !schema.apply(name).dataType().equals(DataTypes.StringType) : mode == Mode.RESCUE;
    if (name != null && invalid) {
      throw new IllegalArgumentException(
          "The schema needs a STRING column " + Excerpt.of(name) + " for the text of bad rows.");
    }
  }

  /** Binds the schema to a table, to give the required columns of its rows. */
  RowProjector projector(
      Table table,
      StructType required,
      String origin,
      List<String> folderColumns,
      ReadCounts counts) {
    Map<String, Integer> indices = new HashMap<>();
    fieldsInFiles().forEach(field -> indices.put(field.name(), indices.size()));
    int[] outputs =
        Arrays.stream(required.fieldNames())
            .mapToInt(name -> indices.getOrDefault(name, RowProjector.ERROR_COLUMN))
            .toArray();
    TableBinding binding = new TableBinding(columns(), table);
    return new RowProjector(binding, outputs, mode, origin, folderColumns, counts);
  }

  /** The schema's fields, without the rescued or corrupt record column. */
  List<StructField> fieldsInFiles() {
    String errorColumn = errorColumn();
    return Arrays.stream(schema.fields())
        .filter(field -> !field.name().equals(errorColumn))
        .collect(toList());
  }

  /** The name of the rescued or corrupt record column, if the mode has one. */
  private @Nullable String errorColumn() {
    String option = mode == Mode.RESCUE ? Options.RESCUED_COLUMN : Options.CORRUPT_COLUMN;
    return mode == Mode.STRICT || mode == Mode.CHECKED ? null : options.text(option).orElse(null);
  }
}
