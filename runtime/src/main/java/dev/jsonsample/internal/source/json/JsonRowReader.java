package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.spark.files.RowSource;

/** Reads the rows of one input after another, in one layout and on one thread. */
public interface JsonRowReader extends RowSource {
  /** Starts where the window stands, and will stop at a line that starts beyond an offset. */
  void start(long lastLineStart);

  /** A reader for files. */
  static JsonRowReader ofFiles(ReadPlan plan, InputWindow window, Layout layout) {
    return plan.records().followsSpark() && layout == Layout.LINES
        ? new SparkExactReader(plan, window, layout)
        : new TapeRowReader(plan, window, layout);
  }
}
