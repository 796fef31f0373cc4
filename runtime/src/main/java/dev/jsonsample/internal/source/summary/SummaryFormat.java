package dev.jsonsample.internal.source.summary;

import dev.jsonsample.internal.core.infer.Summary;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.BaseFileFormat;
import dev.jsonsample.internal.spark.CatalystRows;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.files.FolderMatchReader;
import dev.jsonsample.internal.spark.files.RowSource;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/**
 * The Spark file format that a {@link SummaryJob} swaps into a JSON or CSV read. It gives one row
 * for each split, which holds that split's summary. Splitting, locality and the options for missing
 * or corrupt files thus stay as they are in that read.
 */
public final class SummaryFormat extends BaseFileFormat {
  /** No partition folder can have this name, since it holds an equals sign. */
  static final String COLUMN = "=summary";

  static final StructType SCHEMA = new StructType().add(COLUMN, DataTypes.BinaryType);

  private final FileFormat original;
  private final SplitFunction.OpenerFactory openers;

  SummaryFormat(FileFormat original, SplitFunction.OpenerFactory openers) {
    this.original = original;
    this.openers = openers;
  }

  @Override
  public boolean isSplitable(SparkSession spark, Map<String, String> options, Path path) {
    return original.isSplitable(spark, options, path);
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
    SplitFunction reader = new SplitFunction(spark, hadoop, SCHEMA, partitions, openers);
    return FolderMatchReader.around(reader, new Options(Scala.toJavaMap(options)), partitions);
  }

  @Override
  public String toString() {
    return "jsonsample summary";
  }

  /** What a task runs on each of its splits. Public because serializable lambdas call it. */
  public static <S extends Summary<S>> SplitFunction.Opener opener(
      Supplier<S> empty, SummaryJob.Summarizer<S> summarizer) {
    Function<@Nullable Object[], UnsafeRow> toRow = CatalystRows.unsafe(SCHEMA);
    return split -> {
      S summary = empty.get();
      IOException failure = null;
      try {
        summarizer.summarize(split, summary);
      } catch (IOException e) {
        if (summary.records() == 0) {
          throw e;
        }
        failure = e;
      }
      return oneRow(toRow.apply(new Object[] {summary.toBytes()}), failure);
    };
  }

  /**
   * The summary, and then the failure that ended it early, if one did. Under {@code
   * ignoreCorruptFiles} a read keeps the rows before the damage, so the summary must have them too.
   */
  private static RowSource oneRow(UnsafeRow summary, @Nullable IOException failure) {
    Queue<UnsafeRow> rows = new ArrayDeque<>(List.of(summary));
    return () -> {
      if (rows.isEmpty() && failure != null) {
        throw failure;
      }
      return rows.poll();
    };
  }
}
