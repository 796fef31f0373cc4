package dev.jsonsample.internal.source.drift;

import dev.jsonsample.internal.core.drift.DriftSummary;
import dev.jsonsample.internal.spark.files.FileSplit;
import dev.jsonsample.internal.spark.files.RowSource;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.catalyst.expressions.codegen.UnsafeRowWriter;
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
    return (split, closeAtEnd) -> new SummaryRow(summarizer, split);
  }

  /**
   * The summary, and then the failure that ended it early, if one did. Under {@code
   * ignoreCorruptFiles} a read keeps the rows before the damage, so the summary must have them too.
   */
  private static final class SummaryRow implements RowSource {
    private @Nullable DriftSummary summary;
    private @Nullable IOException failure;

    SummaryRow(SplitSummarizer summarizer, FileSplit split) throws IOException {
      DriftSummary found = new DriftSummary();
      try {
        summarizer.summarize(split, found);
      } catch (IOException e) {
        if (found.records() == 0) {
          throw e;
        }
        failure = e;
      }
      summary = found;
    }

    @Override
    public @Nullable UnsafeRow next() throws IOException {
      if (summary != null) {
        UnsafeRowWriter row = new UnsafeRowWriter(1);
        row.resetRowWriter();
        row.write(0, summary.toBytes());
        summary = null;
        return row.getRow();
      }
      if (failure != null) {
        throw failure;
      }
      return null;
    }
  }
}
