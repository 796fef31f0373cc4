package dev.jsonsample.internal.typed;

import static java.util.stream.Collectors.toList;
import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.bind.SourceBinding;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.source.csv.CsvSource;
import dev.jsonsample.internal.spark.NameMatching;
import dev.jsonsample.internal.spark.ServerFunctions;
import dev.jsonsample.internal.spark.SparkConnect;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.SparkVersion;
import dev.jsonsample.internal.spark.write.PartitionCheck;
import dev.jsonsample.internal.spark.write.ToJsonCall;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.DataStreamWriter;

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

  /** A writer of the data's columns, bound to the schema's by name. */
  public <T> DataFrameWriter<T> writer(Dataset<?> data, Encoder<T> encoder) {
    return bind(data).as(encoder).write().format(sink()).options(sinkOptions());
  }

  /** The same for a stream. */
  public <T> DataStreamWriter<T> streamWriter(Dataset<?> stream, Encoder<T> encoder) {
    DataStreamWriter<T> writer = bind(stream).as(encoder).writeStream().format(sink());
    SparkInternals.call(writer, "options", sinkOptions()); // Its return type differs in Spark 4.
    return writer;
  }

  private Dataset<Row> bind(Dataset<?> data) {
    return withRules(
        new SourceBinding(requiredAtTopOnly(), options, null).bindKeepingAll(data.toDF()));
  }

  /**
   * JSON's goes by its short name, since a table that saveAsTable makes keeps the name for good.
   */
  private String sink() {
    return format.equals(ReadSettings.CSV) ? CsvSource.CLASS_NAME : "jsonsample";
  }

  private Map<String, String> sinkOptions() {
    return options.with(PartitionCheck.optionsFor(record)).asMap();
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
    for (int i = 0; i < record.fields().size(); i++) {
      Field field = record.fields().get(i);
      Column typed = columns[i].cast(SparkTypes.columnTypeOf(field.type()));
      columns[i] = typed.as(field.column(), SparkTypes.aliasMetadataOf(field));
    }
    return bound.select(columns);
  }

  /** A text column encoded from a struct, whatever the format is. */
  public Column toJson(Column struct) {
    SparkVersion.requireSupported();
    return SparkConnect.isClient()
        ? ServerFunctions.toJson(struct, SparkTypes.columnsOf(record))
        : ToJsonCall.of(record, struct);
  }
}
