package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.drift.DriftSummary.Topic;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.Violations;
import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.frame.RecordScanner.Event;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.MatchProbe;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Records in a {@link DriftSummary} how JSON differs from the schema. It runs a read's scanner and
 * decoder for their violations alone, and makes no row. An instance reads files of one layout, and
 * is not thread-safe.
 */
public final class JsonSummarizer {
  private final ExpectedSchema schema;
  private final InputWindow window;
  private final boolean keyed;
  private final JsonCursor in;
  private final RecordDecoder decoder;
  private final @Nullable MatchProbe probe;
  private final RecordScanner scanner;
  private boolean passedOver;

  public JsonSummarizer(
      ExpectedSchema schema,
      JsonOptions options,
      TimeSettings times,
      InputWindow window,
      Layout layout) {
    RootPath root = options.root();
    this.schema = schema;
    this.window = window;
    this.in = layout.newCursor();
    this.keyed = root.isKeyed();
    RecordDecoder.Builder settings =
        RecordDecoder.builder(in, strictStruct(schema.root()), times).detail(Violations.Detail.ALL);
    this.decoder = (keyed ? settings.unkeyed(RootPath.KEY_COLUMN) : settings).build();
    this.probe = options.only().map(match -> new MatchProbe(match, in)).orElse(null);
    this.scanner =
        new RecordScanner(window, in, layout, root, decoder.isPositional(), this::readRecord);
  }

  /** The decoder must not see other kinds of record, since it notes which fields it has met. */
  private void readRecord() {
    passedOver = probe != null && !probe.matchesOrPasses();
    if (!passedOver) {
      decoder.read();
    }
  }

  /**
   * Adds the records of the split that the window has just been put on.
   *
   * @param base the offset in the file from which the window's offsets count
   * @param lastLineStart the last offset at which a line of the split may start
   */
  public void summarize(String file, long base, long lastLineStart, DriftSummary summary)
      throws IOException {
    LongFunction<Location> locations = offset -> Location.ofByte(file, base, offset);
    scanner.start(lastLineStart);
    try {
      addRecords(observerOf(summary, locations), locations, summary);
    } finally {
      addFieldsSeen(summary);
    }
  }

  /** Adds values that are each a document, or null. They are numbered like the lines of a file. */
  public void summarizeValues(String name, Iterator<byte[]> values, DriftSummary summary)
      throws IOException {
    long[] row = {0};
    LongFunction<Location> locations = offset -> new Location(name, row[0], offset + 1);
    ViolationObserver observer = observerOf(summary, locations);
    while (values.hasNext()) {
      byte[] value = values.next();
      row[0]++;
      if (value != null) {
        window.openInMemory(ByteBuffer.wrap(value), offset -> name + ", row " + row[0]);
        scanner.start(Long.MAX_VALUE);
        addRecords(observer, locations, summary);
      }
    }
    addFieldsSeen(summary);
  }

  private ViolationObserver observerOf(DriftSummary summary, LongFunction<Location> locations) {
    return new ViolationObserver(schema, summary, index -> locations.apply(window.offsetOf(index)));
  }

  private void addRecords(
      ViolationObserver observer, LongFunction<Location> locations, DriftSummary summary)
      throws IOException {
    for (Event event = scanner.next(); event != Event.END; event = scanner.next()) {
      if (event == Event.RECORD && passedOver) {
        continue;
      }
      summary.countRecord();
      if (event == Event.DAMAGE) {
        Damage damage = scanner.damage();
        Location at = locations.apply(damage.offset());
        summary.count(
            Topic.MALFORMED, FieldPath.ROOT, 1, () -> new ValueExample(at, damage.problem()));
        scanner.skipDamage();
      } else if (!decoder.violations().isEmpty()) {
        decoder.violations().forEach(violation -> observer.observe(violation, in.bytes()));
      }
    }
  }

  private void addFieldsSeen(DriftSummary summary) {

    decoder.fieldsMet().forEach(summary::markSeen);
    if (keyed && summary.records() > 0) {
      summary.markSeen(FieldPath.ROOT.child(RootPath.KEY_COLUMN));
    }
  }

  /**
   * The struct under which the decoder reports all that drift needs as violations. Only null fits
   * an untyped node, so that each real value is one. No object or array fits a STRING that was
   * inferred from text. Anything fits a partition column.
   */
  private Struct strictStruct(SchemaNode struct) {
    return new Struct(struct.children().stream().map(this::strictField).collect(toList()));
  }

  private Field strictField(SchemaNode node) {
    String key = node.path().key();
    return schema.isPartitionColumn(node.path())
        ? new Field(key, Scalar.STRING)
        : new Field(
            key,
            strictType(node),
            node.rules().with(FieldRule.SCALARS_ONLY, schema.expectsText(node)));
  }

  private Type strictType(SchemaNode node) {
    Type type = node.type();
    if (schema.isUntyped(node)) {
      return Scalar.VOID;
    }
    if (type.element() != null) {
      return type.withElement(strictType(node.children().get(0)));
    }
    return type instanceof Struct ? strictStruct(node) : type;
  }
}
