package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.util.EnumMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/** Reads the splits of JSON files. */
final class SplitReader extends SplitFunction {
  private static final long serialVersionUID = 1;

  private final ReadPlan plan;

  SplitReader(SparkSession spark, Configuration hadoop, ReadPlan plan, StructType partitions) {
    super(spark, hadoop, plan.columns(), partitions);
    this.plan = plan;
  }

  @Override
  protected Opener newOpener() {
    InputWindow window = new InputWindow(plan.options().maxRecordBytes());
    Map<Layout, JsonRowReader> byLayout = new EnumMap<>(Layout.class);
    return (split, closeAtEnd) -> {
      SplitInput input = new SplitInput(split, plan.options(), window);
      closeAtEnd.accept(input);
      JsonRowReader reader =
          byLayout.computeIfAbsent(
              input.open(plan.records()), layout -> JsonRowReader.ofFiles(plan, window, layout));
      reader.start(input.lastLineStart());
      return reader;
    };
  }
}
