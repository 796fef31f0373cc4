package dev.jsonsample.internal.source.drift;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.drift.json.ProbeSchema;
import dev.jsonsample.internal.core.drift.json.ViolationObserver;
import dev.jsonsample.internal.core.drift.summary.DriftSummary;
import dev.jsonsample.internal.core.drift.summary.DriftSummary.Topic;
import dev.jsonsample.internal.core.drift.summary.ExpectedSchema;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.Violations;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.frame.RecordScanner.Event;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.source.json.format.SplitInput;
import dev.jsonsample.internal.spark.files.FileSplit;
import dev.jsonsample.internal.spark.files.ReaderPool;
import dev.jsonsample.internal.spark.json.SparkJsonOptions;
import dev.jsonsample.internal.spark.json.SparkTimeFormats;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.apache.spark.sql.SparkSession;

/** Runs the reader's decoder over a split for its violations alone, and writes no row. */
public final class JsonSplitSummarizer implements SplitSummarizer {
  private static final long serialVersionUID = 1;

  private final ExpectedSchema schema;
  private final JsonOptions options;
  private final ReaderPool<Tools> spare = new ReaderPool<>();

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
    Tools tools = spare.takeOr(Tools::new);
    try (SplitInput input = new SplitInput(split, options, tools.window)) {
      Pass pass = tools.passes.computeIfAbsent(input.open(), layout -> new Pass(tools, layout));
      pass.run(split, input.lastLineStart(), summary);
    } finally {
      spare.giveBack(tools);
    }
  }

  /** What is worth keeping from one of a task's files to the next. */
  private final class Tools {
    final InputWindow window = new InputWindow(options.maxRecordBytes());
    final Map<Layout, Pass> passes = new EnumMap<>(Layout.class);
  }

  /** Goes through splits of one layout. */
  private final class Pass {
    private final InputWindow window;
    private final JsonCursor in;
    private final RecordDecoder decoder;
    private final RecordScanner scanner;

    Pass(Tools tools, Layout layout) {
      window = tools.window;
      in = layout.newCursor();
      decoder =
          RecordDecoder.builder(in, ProbeSchema.of(schema), SparkTimeFormats.of(options))
              .detail(Violations.Detail.ALL)
              .checkKeyCase(false)
              .build();
      scanner = new RecordScanner(window, in, layout, options.root(), false, decoder::read);
    }

    void run(FileSplit split, long lastLineStart, DriftSummary summary) throws IOException {
      String file = split.name();
      long base = window.offsetOf(0) < split.start() ? split.start() : 0;
      ViolationObserver observer =
          new ViolationObserver(
              schema, summary, index -> Location.ofByte(file, base, window.offsetOf(index)));
      scanner.start(lastLineStart);
      try {
        for (Event event = scanner.next(); event != Event.END; event = scanner.next()) {
          summary.countRecord();
          if (event == Event.DAMAGE) {
            summary.count(
                Topic.MALFORMED,
                FieldPath.ROOT,
                1,
                () ->
                    new ValueExample(
                        observer.locate(window.indexOf(scanner.damage().offset())),
                        scanner.damage().problem()));
            scanner.skipDamage();
          } else if (!decoder.violations().isEmpty()) {
            decoder.violations().forEach(violation -> observer.observe(violation, in.bytes()));
          }
        }
      } finally {
        decoder.fieldsMet().forEach(summary::markSeen);
      }
    }
  }
}
