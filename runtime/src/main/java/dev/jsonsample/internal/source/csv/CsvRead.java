package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.spark.SparkTypes;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The schema and the options of one read, as the driver settles them and the tasks get them. */
public final class CsvRead implements Serializable {
  private static final long serialVersionUID = 1;

  private static final String RESCUED_COLUMN = "rescuedColumn";
  private static final String CORRUPT_COLUMN = "columnNameOfCorruptRecord";

  private final StructType schema;
  private final TreeMap<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Mode mode;

  /** Takes the time zone from the session, unless the options name one. */
  public CsvRead(SparkSession spark, StructType schema, Map<String, String> given) {
    this.schema = schema;
    options.putAll(given);
    options.putIfAbsent(CsvOptions.TIME_ZONE, spark.conf().get("spark.sql.session.timeZone"));
    options.putIfAbsent(CORRUPT_COLUMN, spark.conf().get("spark.sql." + CORRUPT_COLUMN));
    mode = Mode.of(options);
  }

  public CsvOptions csvOptions() {
    return new CsvOptions(options);
  }

  /** The columns that files fill, under the names that their headers have. */
  public List<Field> columns() {
    List<Field> columns = new ArrayList<>();
    for (StructField field : fieldsInFiles()) {
      columns.add(SparkTypes.fieldOf(field));
    }
    return columns;
  }

  /** Fails on the driver for what would otherwise fail in every task. */
  void checkColumns() {
    CsvOptions csv = csvOptions();
    columns().forEach(column -> CellReader.of(column, csv));
    String name = sideColumn();
    boolean present = fieldsInFiles().size() < schema.size();
    if (name != null
        && (present
            ? !schema.apply(name).dataType().equals(DataTypes.StringType)
            : mode == Mode.RESCUE)) {
      throw new IllegalArgumentException(
          "The schema needs a STRING column " + Excerpt.of(name) + " for the text of bad rows.");
    }
  }

  StructType schema() {
    return schema;
  }

  Mode mode() {
    return mode;
  }

  /** The options, whose names are found in any letter case. */
  Map<String, String> options() {
    return new TreeMap<>(options);
  }

  /** The name of the column that tells of a bad row, where the mode has one. */
  @Nullable String sideColumn() {
    return mode == Mode.STRICT
        ? null
        : options.get(mode == Mode.RESCUE ? RESCUED_COLUMN : CORRUPT_COLUMN);
  }

  /** The schema's fields, without the side column. */
  List<StructField> fieldsInFiles() {
    List<StructField> fields = new ArrayList<>(Arrays.asList(schema.fields()));
    fields.removeIf(field -> field.name().equals(sideColumn()));
    return fields;
  }

  /** The field's type, or null if no cell can hold it. */
  static @Nullable Type typeOf(StructField field) {
    Type type = SparkTypes.fieldOf(field).type();
    return type != Scalar.VOID && (type instanceof Scalar || type instanceof Decimal) ? type : null;
  }
}
