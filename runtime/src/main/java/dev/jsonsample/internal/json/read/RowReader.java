package dev.jsonsample.internal.json.read;

import dev.jsonsample.internal.files.RowSource;
import dev.jsonsample.internal.json.frame.InputWindow;
import dev.jsonsample.internal.json.frame.Layout;

/** Reads the rows of one input after another, in one layout and on one thread. */
public interface RowReader extends RowSource {
  /** Starts where the window stands, and will stop at a line that starts beyond an offset. */
  void start(long lastLineStart);

  /** A reader for files. */
  static RowReader ofFiles(ReadPlan plan, InputWindow window, Layout layout) {
    return plan.followsSpark() && layout == Layout.LINES
        ? new SparkExactReader(plan, window, layout)
        : new OwnReader(plan, window, layout);
  }
}
