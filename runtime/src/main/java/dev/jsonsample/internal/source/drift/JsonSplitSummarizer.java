package dev.jsonsample.internal.source.drift;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.drift.json.JsonSummarizer;
import dev.jsonsample.internal.core.drift.summary.DriftSummary;
import dev.jsonsample.internal.core.drift.summary.ExpectedSchema;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.source.json.format.SplitInput;
import dev.jsonsample.internal.spark.files.FileSplit;
import dev.jsonsample.internal.spark.files.ReaderPool;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import dev.jsonsample.internal.spark.json.SparkTimeFormats;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** Opens JSON splits as a read does, and hands them to a {@link JsonSummarizer}. */
public final class JsonSplitSummarizer implements SplitSummarizer {
  private static final long serialVersionUID = 1;

  private final ExpectedSchema schema;
  private final JsonOptions options;
  private final ReaderPool<Tools> pool = new ReaderPool<>();

  public JsonSplitSummarizer(
      SparkSession spark, ExpectedSchema schema, Map<String, String> options) {
    this.schema = schema;
    this.options = SparkJsonOptions.of(options, spark.sessionState().conf());
  }

  @Override
  public boolean transcodes() {
    return !options.charset().equals(UTF_8);
  }

  @Override
  public void summarize(FileSplit split, DriftSummary summary) throws IOException {
    Tools tools = pool.takeOr(Tools::new);
    try (SplitInput input = new SplitInput(split, options, tools.window)) {
      tools
          .summarizers
          .computeIfAbsent(input.open(), tools::newSummarizer)
          .summarize(split.name(), input.baseOffset(), input.lastLineStart(), summary);
    } finally {
      pool.giveBack(tools);
    }
  }

  /** What is worth keeping from one of a task's files to the next. */
  private final class Tools {
    final InputWindow window = new InputWindow(options.maxRecordBytes());
    final Map<Layout, JsonSummarizer> summarizers = new EnumMap<>(Layout.class);

    JsonSummarizer newSummarizer(Layout layout) {
      return new JsonSummarizer(
          schema, options.root(), SparkTimeFormats.of(options), window, layout);
    }
  }
}
