package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.spark.ReadAccumulators;
import dev.jsonsample.internal.spark.files.RowSource;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.util.EnumMap;
import java.util.Map;

/** Reads JSON as Spark rows, from one input after another, in one layout and on one thread. */
public interface JsonRowReader extends RowSource {
  /** Starts where the window stands, and will stop at a line that starts beyond an offset. */
  void start(long lastLineStart);

  /** Makes a problem of each record of the current input. Only a checked read can. */
  default void refuseRecords(String reason) {
    throw new UnsupportedOperationException(reason);
  }

  /** Opens the splits of one task, which share a buffer and a reader for each layout. */
  static SplitFunction.Opener opener(ReadPlan plan, ReadAccumulators accumulators) {
    ReadCounts counts = accumulators.forTask();
    InputWindow window = new InputWindow(plan.options().maxRecordBytes());
    Map<Layout, JsonRowReader> byLayout = new EnumMap<>(Layout.class);
    return split -> {
      SplitInput input = new SplitInput(split, plan.options(), window);
      JsonRowReader reader =
          byLayout.computeIfAbsent(
              input.open(plan.records()), layout -> ofFiles(plan, window, layout, counts));
      reader.start(input.lastLineStart());
      input.refusal().ifPresent(reader::refuseRecords);
      return reader;
    };
  }

  /** A reader for files. */
  static JsonRowReader ofFiles(
      ReadPlan plan, InputWindow window, Layout layout, ReadCounts counts) {
    if (plan.isChecked()) {
      return new CheckedRowReader(plan, window, layout, counts);
    }
    return plan.records().followsSpark() && layout == Layout.LINES
        ? new SparkExactReader(plan, window, layout, counts)
        : new TapeRowReader(plan, window, layout, counts);
  }
}
