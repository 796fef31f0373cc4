package dev.jsonsample.internal.spark.write;

import dev.jsonsample.internal.core.csv.encode.CsvEncoder;
import dev.jsonsample.internal.core.json.encode.JsonFileEncoder;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.write.FileEncoder;
import dev.jsonsample.internal.core.write.RecordOutput;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.SparkTypes;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.CompressionCodecs;
import org.apache.spark.sql.execution.datasources.CodecStreams;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Writes the files of a batch or streaming query. Spark names each file, and commits it or removes
 * it, as it does for its own formats.
 */
public final class FileSink extends OutputWriterFactory {
  private static final long serialVersionUID = 1;

  private final boolean isCsv;
  private final Struct record;
  private final Options options;
  private final PartitionCheck partitions;

  private FileSink(
      boolean isCsv, SparkSession spark, Job job, Map<String, String> given, StructType schema) {
    for (StructField column : schema.fields()) {
      SparkTypes.unsupportedIn(column.dataType())
          .ifPresent(
              type -> {
                throw new IllegalArgumentException(
                    String.format(
                        "jsonsample cannot write %s, in the column %s. Cast it to another type.",
                        type.sql(), FieldPath.quoteIfNeeded(column.name())));
              });
    }
    this.isCsv = isCsv;
    this.options =
        new Options(given)
            .withDefault(Options.TIME_ZONE, spark.sessionState().conf().sessionLocalTimeZone());
    this.record = SparkTypes.structOf(TableInsertRule.withTablesRules(schema, options));
    this.partitions = new PartitionCheck(record, options);
    newEncoder(); // Bad options fail on the driver.
    options
        .text("compression")
        .or(() -> options.text("codec"))
        .ifPresent(name -> setCodec(job, name));
  }

  /** The class of {@code none} is null, which turns off what the session's settings turn on. */
  private static void setCodec(Job job, String name) {
    CompressionCodecs.setCodecConfiguration(
        job.getConfiguration(), CompressionCodecs.getCodecClassName(name));
  }

  /** The arguments are those of {@code FileFormat.prepareWrite}. */
  public static FileSink json(
      SparkSession spark, Job job, Map<String, String> options, StructType schema) {
    return new FileSink(false, spark, job, options, schema);
  }

  public static FileSink csv(
      SparkSession spark, Job job, Map<String, String> options, StructType schema) {
    return new FileSink(true, spark, job, options, schema);
  }

  private FileEncoder newEncoder() {
    return isCsv
        ? new CsvEncoder(record, options)
        : new JsonFileEncoder(record, options, new UnsafeRowWalker());
  }

  @Override
  public String getFileExtension(TaskAttemptContext context) {
    return (isCsv ? ".csv" : ".json") + CodecStreams.getCompressionExtension(context);
  }

  @Override
  public OutputWriter newInstance(String path, StructType schema, TaskAttemptContext context) {
    partitions.checkFile(path);
    UnsafeRowValues usual = new UnsafeRowValues();
    RowValues general = RowValues.of(record, record);
    RecordOutput output =
        new RecordOutput(newEncoder(), CodecStreams.createOutputStream(context, new Path(path)));
    return new OutputWriter() {
      @Override
      public void write(InternalRow row) {
        try {
          output.write(usual.pointTo(row) ? usual : general.pointTo(row));
        } catch (IOException e) {
          throw SparkInternals.<RuntimeException>rethrow(e);
        }
      }

      @Override
      public void close() {
        try {
          output.close();
        } catch (IOException e) {
          throw SparkInternals.<RuntimeException>rethrow(e);
        }
      }

      @Override
      public String path() {
        return path;
      }
    };
  }
}
