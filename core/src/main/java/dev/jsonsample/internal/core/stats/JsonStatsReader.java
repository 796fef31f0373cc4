package dev.jsonsample.internal.core.stats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.MatchProbe;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds the records of one JSON file to the {@link FieldStats} of their schema. */
final class JsonStatsReader implements JsonProfiler.Context {
  private final String file;
  private final JsonOptions options;
  private final InputWindow window;
  private final JsonCursor in = Layout.DOCUMENT.newCursor();
  private final ValueSkipper skipper = new ValueSkipper(in);
  private final JsonProfiler profiler;
  private final Map<FieldStats, FieldsByKey> structs = new HashMap<>();

  JsonStatsReader(SampleSchema schema, String file) {
    this.file = file;
    this.options = new JsonOptions(new Options(schema.readOptions));
    this.window = new InputWindow(1 << 30); // Inference has refused any record that is too long.
    this.profiler = new JsonProfiler(in, schema.request.inferTemporal, this);
  }

  void read(InputStream text, FieldStats record) throws IOException {
    MatchProbe only = options.only().map(match -> new MatchProbe(match, in)).orElse(null);
    RecordScanner scanner =
        new RecordScanner(
            window,
            in,
            Layout.DOCUMENT,
            options.root(),
            /* arrayRecords= */ true,
            () -> skipper.skip(0));
    window.open(text, 0, offset -> Location.ofByte(file, 0, offset).toString());
    scanner.start(Long.MAX_VALUE);
    for (RecordScanner.Event event; (event = scanner.next()) != RecordScanner.Event.END; ) {
      if (event == RecordScanner.Event.DAMAGE) {
        throw new ReadException(file + " has changed while it was read.");
      }
      in.moveTo(scanner.recordStart());
      in.startRecord();
      if (only == null || only.matchesOrPasses()) {
        add(record);
        addKey(record, scanner.key());
      }
    }
  }

  private void addKey(FieldStats record, byte @Nullable [] key) {
    if (key == null) {
      return;
    }
    FieldStats column = requireNonNull(membersOf(record).byKey.get(RootPath.KEY_COLUMN));
    column.present++;
    column.notNull++;
    if (record.firstKey.isEmpty()) {
      record.firstKey = new String(key, UTF_8);
    }
  }

  /** Adds, and moves past, the value at the cursor. */
  private void add(FieldStats stats) {
    stats.present++;
    if (in.skipNull()) {
      return;
    }
    stats.notNull++;
    boolean isContainer = in.peek() == '{' || in.peek() == '[';
    if (!isContainer || stats.children.isEmpty()) {
      addLeaf(stats, isContainer);
    } else if (stats.node.type() instanceof Struct) {
      addMembers(membersOf(stats));
    } else {
      addElements(stats);
    }
  }

  private void addLeaf(FieldStats stats, boolean isContainer) {
    int start = in.position();
    if (isContainer) {
      profiler.addKind(stats.values);
      skipper.skip(0);
    } else {
      profiler.add(stats.values, 0);
    }
    if (stats.isGuessing()) {
      long text = Spans.inInput(start, in.position());
      if (in.bytes()[start] == '"') {
        in.moveTo(start);
        text = Strings.read(in);
      }
      stats.guessFrom(Spans.toString(in, text));
    }
  }

  private void addMembers(FieldsByKey members) {
    if (in.peek() == '[') {
      int position = 0;
      for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
        addMember(members, PositionalKeys.of(position++));
      }
      return;
    }
    for (Key key = members.keys.opening(); (key = members.keys.next(key)) != null; ) {
      in.peekToken();
      addMember(members, members.keys.nameOf(key));
    }
  }

  private void addMember(FieldsByKey members, String key) {
    FieldStats field = members.byKey.get(key);
    if (field == null) {
      skipper.skip(0); // A hinted STRUCT leaves the key out.
    } else {
      add(field);
    }
  }

  private void addElements(FieldStats container) {
    char close = in.peek() == '{' ? '}' : ']';
    for (boolean more = in.enter(close); more; more = in.nextItem(close)) {
      if (close == '}') {
        long key = Strings.readKey(in);
        if (container.firstKey.isEmpty()) {
          container.firstKey = Spans.toString(in, key);
        }
      }
      add(container.children.get(0));
    }
  }

  private FieldsByKey membersOf(FieldStats struct) {
    return structs.computeIfAbsent(struct, unused -> new FieldsByKey(struct, new KeyMatcher(in)));
  }

  @Override
  public Location locate(int index) {
    return Location.ofByte(file, 0, window.offsetOf(index));
  }

  @Override
  public @Nullable ValueProfile newField(ValueProfile object, String key, int valueIndex) {
    throw new IllegalStateException("the profiler is given no members");
  }

  /** The fields of one struct, by key. */
  private static final class FieldsByKey {
    final KeyMatcher keys;
    final Map<String, FieldStats> byKey = new HashMap<>();

    FieldsByKey(FieldStats struct, KeyMatcher keys) {
      this.keys = keys;
      struct.children.forEach(field -> byKey.put(field.node.path().key(), field));
    }
  }
}
