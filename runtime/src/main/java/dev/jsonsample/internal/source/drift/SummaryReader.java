package dev.jsonsample.internal.source.drift;

import dev.jsonsample.internal.core.drift.DriftSummary;
import dev.jsonsample.internal.spark.CatalystRows;
import dev.jsonsample.internal.spark.files.RowSource;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.io.IOException;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** What a task of a drift check runs on each of its splits. */
final class SummaryReader extends SplitFunction {
  private static final long serialVersionUID = 1;

  private final SplitSummarizer.PerTask summarizers;

  SummaryReader(
      SparkSession spark,
      Configuration hadoop,
      SplitSummarizer.PerTask summarizers,
      StructType partitions) {
    super(spark, hadoop, SummaryFormat.SCHEMA, partitions);
    this.summarizers = summarizers;
  }

  @Override
  protected Opener newOpener() {
    SplitSummarizer summarizer = summarizers.create();
    Function<@Nullable Object[], UnsafeRow> toRow = CatalystRows.unsafe(SummaryFormat.SCHEMA);
    return (split, closeAtEnd) -> {
      DriftSummary summary = new DriftSummary();
      IOException failure = null;
      try {
        summarizer.summarize(split, summary);
      } catch (IOException e) {
        if (summary.records() == 0) {
          throw e;
        }
        failure = e;
      }
      return new SummaryRow(toRow.apply(new Object[] {summary.toBytes()}), failure);
    };
  }

  /**
   * The summary, and then the failure that ended it early, if one did. Under {@code
   * ignoreCorruptFiles} a read keeps the rows before the damage, so the summary must have them too.
   */
  private static final class SummaryRow implements RowSource {
    private @Nullable UnsafeRow row;
    private final @Nullable IOException failure;

    SummaryRow(UnsafeRow row, @Nullable IOException failure) {
      this.row = row;
      this.failure = failure;
    }

    @Override
    public @Nullable UnsafeRow next() throws IOException {
      if (row == null && failure != null) {
        throw failure;
      }
      UnsafeRow next = row;
      row = null;
      return next;
    }
  }
}
