package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.spark.files.RowSource;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.util.EnumMap;
import java.util.Map;

/** Reads JSON as Spark rows, from one input after another, in one layout and on one thread. */
public interface JsonRowReader extends RowSource {
  /** Starts where the window stands, and will stop at a line that starts beyond an offset. */
  void start(long lastLineStart);

  /** Opens the splits of one task, which share a buffer and a reader for each layout. */
  static SplitFunction.Opener opener(ReadPlan plan) {
    InputWindow window = new InputWindow(plan.options().maxRecordBytes());
    Map<Layout, JsonRowReader> byLayout = new EnumMap<>(Layout.class);
    return split -> {
      SplitInput input = new SplitInput(split, plan.options(), window);
      JsonRowReader reader =
          byLayout.computeIfAbsent(
              input.open(plan.records()), layout -> ofFiles(plan, window, layout));
      reader.start(input.lastLineStart());
      return reader;
    };
  }

  /** A reader for files. */
  static JsonRowReader ofFiles(ReadPlan plan, InputWindow window, Layout layout) {
    return plan.records().followsSpark() && layout == Layout.LINES
        ? new SparkExactReader(plan, window, layout)
        : new TapeRowReader(plan, window, layout);
  }
}
