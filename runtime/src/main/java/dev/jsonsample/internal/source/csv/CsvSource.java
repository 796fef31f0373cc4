package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.table.Table;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.spark.BaseFileFormat;
import dev.jsonsample.internal.spark.ListedRead;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.files.Codecs;
import dev.jsonsample.internal.spark.files.FolderMatchReader;
import dev.jsonsample.internal.spark.files.FolderTextCheck;
import dev.jsonsample.internal.spark.files.RowSource;
import dev.jsonsample.internal.spark.files.SplitFunction;
import dev.jsonsample.internal.spark.row.CheckedRowWriter;
import dev.jsonsample.internal.spark.row.FlatRowWriter;
import dev.jsonsample.internal.spark.write.FileSink;
import dev.jsonsample.internal.spark.write.TableInsertRule;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.execution.datasources.csv.CSVFileFormat;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/** The CSV file source, for batch and streaming reads and for writes. */
public class CsvSource extends BaseFileFormat {
  /** A constant, since a Spark Connect client names this class and cannot load it. */
  public static final String CLASS_NAME = "dev.jsonsample.internal.source.csv.CsvSource";

  private @Nullable Codecs codecs;

  @Override
  public Option<StructType> inferSchema(
      SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
    return Option.apply(CsvInference.columnsOf(new ListedRead(this, spark, options, files)));
  }

  /** A task reads the head of its file and then seeks to its split, which no codec allows. */
  @Override
  public boolean isSplitable(SparkSession spark, Map<String, String> options, Path path) {
    if (codecs == null) {
      codecs = new Codecs(spark.sessionState().newHadoopConfWithOptions(options));
    }
    CsvOptions csv = new CsvOptions(Scala.toJavaMap(options));
    return !codecs.isCompressed(path) && !csv.multiLine() && csv.hasByteOffsets();
  }

  @Override
  public Function1<PartitionedFile, Iterator<InternalRow>> buildReaderWithPartitionValues(
      SparkSession spark,
      StructType data,
      StructType partitions,
      StructType required,
      Seq<Filter> filters,
      Map<String, String> options,
      Configuration hadoop) {
    CsvRead read = new CsvRead(spark, data, partitions, Scala.toJavaMap(options));
    if (BuiltInCsv.isNeededFor(read)) {
      return SparkInternals.buildReader(
          new CSVFileFormat(),
          spark,
          data,
          partitions,
          required,
          filters,
          Scala.map(BuiltInCsv.optionsFor(read)),
          hadoop);
    }
    read.checkColumns();
    SplitFunction reader =
        new SplitFunction(
            spark, hadoop, required, partitions, () -> opener(read, required, partitions));
    return FolderTextCheck.around(
        FolderMatchReader.around(reader, read.options, partitions), read.record, partitions);
  }

  /**
   * Static, so that Spark does not send this source to the tasks along with the function. Public
   * because a serializable lambda calls it.
   */
  public static SplitFunction.Opener opener(
      CsvRead read, StructType required, StructType partitions) {
    CheckedRowWriter checked = read.mode == Mode.CHECKED ? new CheckedRowWriter(required) : null;
    StructType columns =
        checked == null ? required : checked.hasValue() ? read.record : new StructType();
    FlatRowWriter writer = new FlatRowWriter(columns);
    ReadCounts counts = read.countsForTask();
    List<String> folderColumns = List.of(partitions.fieldNames());
    return split -> {
      CsvSplit input = new CsvSplit(split, read.csvOptions());
      Table table = input.open(read.columnNames());
      RowProjector projector = read.projector(table, columns, split.name(), folderColumns, counts);
      return checked == null
          ? rowsOf(input.rows(), projector, writer)
          : checkedRowsOf(input.rows(), projector, writer, checked);
    };
  }

  private static RowSource checkedRowsOf(
      TableReader rows, RowProjector projector, FlatRowWriter writer, CheckedRowWriter checked) {
    Supplier<UnsafeRow> value = writer::row;
    return () -> {
      if (!projector.next(rows, writer)) {
        return null;
      }
      @Nullable Object[] problem = projector.problemValues();
      return problem == null ? checked.ofValue(value) : checked.ofProblem(problem);
    };
  }

  private static RowSource rowsOf(TableReader rows, RowProjector projector, FlatRowWriter writer) {
    return new RowSource() {
      @Override
      public @Nullable UnsafeRow next() throws IOException {
        return projector.next(rows, writer) ? writer.row() : null;
      }

      @Override
      public boolean isAbsent(int column) {
        return projector.isAbsent(column);
      }
    };
  }

  /** Spark asks this while it resolves a table, before it optimizes an insert into it. */
  @Override
  public boolean supportDataType(DataType type) {
    Option<SparkSession> session = SparkSession.getActiveSession();
    if (session.isDefined()) {
      TableInsertRule.install(session.get());
    }
    return true;
  }

  @Override
  public OutputWriterFactory prepareWrite(
      SparkSession spark, Job job, Map<String, String> options, StructType schema) {
    return FileSink.csv(spark, job, Scala.toJavaMap(options), schema);
  }

  /** Plans are equal only if their formats are, and a cached read is found by its plan. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CsvSource;
  }

  @Override
  public int hashCode() {
    return CsvSource.class.getName().hashCode();
  }

  @Override
  public String toString() {
    return "jsonsample CSV";
  }
}
