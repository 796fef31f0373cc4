package dev.jsonsample.internal.typed;

import static java.util.stream.Collectors.toList;
import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.bind.NameMatching;
import dev.jsonsample.internal.bind.SourceBinding;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.source.csv.CsvSource;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.SparkVersion;
import dev.jsonsample.internal.spark.write.ToJsonCall;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructField;

/**
 * The schema, data format and options that make a write the reverse of a type's read. Immutable.
 */
public final class WriteSettings {
  private final Struct record;
  private final String format;
  private final Options options;

  /**
   * The settings of one generated type.
   *
   * @param record with the rules that only writing uses
   * @param format that of the samples, {@link ReadSettings#JSON} or {@link ReadSettings#CSV}
   */
  public WriteSettings(Struct record, String format, Options options) {
    this.record = record;
    this.format = format;
    this.options = options;
  }

  /** Binds the data's columns to the schema's by name, and gives them its rules as metadata. */
  public <T> DataFrameWriter<T> writer(Dataset<?> data, Encoder<T> encoder) {
    Dataset<Row> rows =
        withRules(
            new SourceBinding(requiredAtTopOnly(), options, null).bindKeepingAll(data.toDF()));
    // By its short name, since a table that saveAsTable makes keeps the name for good.
    String sink = format.equals(ReadSettings.CSV) ? CsvSource.class.getName() : "jsonsample";
    return rows.as(encoder).write().format(sink).options(options.asMap());
  }

  /**
   * The encoder checks every required field at no cost, while binding rebuilds a struct to check
   * one. But the encoder never sees a partition column.
   */
  private Struct requiredAtTopOnly() {
    return (Struct)
        record.rewriteStructs(
            (path, fields) ->
                fields.stream()
                    .map(field -> path.isRoot() ? field : field.with(FieldRule.REQUIRED, false))
                    .collect(toList()));
  }

  /** The rules of nested fields are part of a column's type, which only a cast can change. */
  private Dataset<Row> withRules(Dataset<Row> bound) {
    Column[] columns =
        Stream.of(bound.columns())
            .map(name -> col(NameMatching.quote(name)))
            .toArray(Column[]::new);
    StructField[] wanted = SparkTypes.columnsOf(record).fields();
    for (int i = 0; i < wanted.length; i++) {
      columns[i] = columns[i].cast(wanted[i].dataType()).as(wanted[i].name(), wanted[i].metadata());
    }
    return bound.select(columns);
  }

  /** A text column encoded from a struct, whatever the format is. */
  public Column toJson(Column struct) {
    SparkVersion.requireSupported();
    return ToJsonCall.of(record, struct);
  }
}
