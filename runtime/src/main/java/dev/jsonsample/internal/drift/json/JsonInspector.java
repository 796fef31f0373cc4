package dev.jsonsample.internal.drift.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.json.decode.Violations;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.frame.RecordScanner.Event;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Inspector;
import dev.jsonsample.internal.drift.summary.Site;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.drift.summary.Summary.Topic;
import dev.jsonsample.internal.source.files.FileSplit;
import dev.jsonsample.internal.source.files.ReaderPool;
import dev.jsonsample.internal.source.json.format.SplitInput;
import dev.jsonsample.internal.source.json.read.ErrorMessages;
import dev.jsonsample.internal.source.json.read.ReadOptions;
import dev.jsonsample.internal.source.json.read.SparkTimeFormats;
import dev.jsonsample.internal.spark.SparkTypes;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.MapType;

/** Runs the reader's decoder over a split for its findings alone, and writes no row. */
public final class JsonInspector implements Inspector {
  private static final long serialVersionUID = 1;

  private final Expectation expectation;
  private final ReadOptions options;
  private final ReaderPool<Tools> spare = new ReaderPool<>();

  public JsonInspector(SparkSession spark, Expectation expectation, Map<String, String> options) {
    this.expectation = expectation;
    this.options = new ReadOptions(options, spark.sessionState().conf());
  }

  @Override
  public Example.Unit unit() {
    return options.charset().equals(UTF_8) ? Example.Unit.BYTE : Example.Unit.DECODED_BYTE;
  }

  @Override
  public void inspect(FileSplit split, Summary summary) throws IOException {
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
    final Map<FieldPath, Site> sites = new HashMap<>();

    Tools() {
      expectation.sites().forEach(site -> sites.put(site.path(), site));
    }
  }

  /** Goes through splits of one layout. */
  private final class Pass {
    private final InputWindow window;
    private final Map<FieldPath, Site> sites;
    private final JsonCursor in;
    private final RecordDecoder decoder;
    private final RecordScanner scanner;
    private final ErrorMessages messages;

    Pass(Tools tools, Layout layout) {
      window = tools.window;
      sites = tools.sites;
      in = layout.newCursor();
      decoder =
          RecordDecoder.builder(
                  in,
                  SparkTypes.structOf(ProbeSchema.of(expectation.root())),
                  SparkTimeFormats.of(options))
              .checkKeyCase(false)
              .detail(Violations.Detail.ALL)
              .build();
      scanner = new RecordScanner(window, in, layout, options.root(), decoder::read);
      messages = new ErrorMessages(window, in, layout);
    }

    void run(FileSplit split, long lastLineStart, Summary summary) throws IOException {
      Examples examples = new Examples(split, window);
      ValueObserver observer = new ValueObserver(in, summary, examples, expectation);
      scanner.start(lastLineStart);
      try {
        for (Event event = scanner.next(); event != Event.END; event = scanner.next()) {
          summary.countRecord();
          if (event == Event.DAMAGE) {
            noteDamage(summary, examples);
          } else if (!decoder.violations().isEmpty()) {
            for (Violation finding : decoder.violations()) {
              note(finding, summary, examples, observer);
            }
          }
        }
      } finally {
        decoder.fieldsMet().forEach(path -> summary.meet(siteOf(path)));
      }
    }

    private void noteDamage(Summary summary, Examples examples) throws IOException {
      summary.tally(
          Topic.MALFORMED,
          expectation.root(),
          1,
          () -> examples.at(scanner.damage().position(), messages.problemOf(scanner.damage())));
      scanner.skipDamage();
    }

    private void note(
        Violation finding, Summary summary, Examples examples, ValueObserver observer) {
      int start = finding.start();
      if (finding.kind() == Violation.Kind.UNKNOWN_KEY) {
        FieldPath path = finding.path();
        observer.newKey(siteOf(path.parent()), path.key(), start, finding.end());
        return;
      }
      Site site = siteOf(finding.path());
      if (finding.kind() == Violation.Kind.MISSING) {
        String text = start == finding.end() ? "no such key" : "null";
        summary.tally(Topic.MISSING, site, 1, () -> examples.at(start, text));
      } else if (site.isUntyped() && fitsStandIn(site, in.bytes()[start])) {
        observer.untyped(site, start, finding.end());
      } else {
        observer.misfit(site, start, finding.end());
      }
    }

    /** A STRING holds anything, but a MAP only an object. */
    private boolean fitsStandIn(Site site, byte first) {
      return first == '{' || !(site.type() instanceof MapType);
    }

    private Site siteOf(FieldPath path) {
      return Objects.requireNonNull(sites.get(path));
    }
  }
}
