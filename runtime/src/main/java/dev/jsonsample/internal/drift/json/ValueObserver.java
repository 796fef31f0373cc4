package dev.jsonsample.internal.drift.json;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.value.FixedPoint;
import dev.jsonsample.internal.core.value.IsoTime;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Expectation;
import dev.jsonsample.internal.drift.summary.Site;
import dev.jsonsample.internal.drift.summary.Summary;
import dev.jsonsample.internal.drift.summary.Summary.Topic;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Walks the values that the decoder has passed over, and so has checked, and notes their kinds in
 * the summary of one split.
 *
 * <p>A walk stops when the summary has no room for a key. Trimming may merge away the very values
 * that the walk stands in, so it then starts again, which notes nothing twice.
 */
final class ValueObserver {
  /** The processor refuses a sample that nests deeper. A STRING holds whatever lies there. */
  private static final int MAX_LEVELS = 64;

  private final JsonCursor source;
  private final Summary summary;
  private final Examples examples;
  private final boolean inferTemporal;

  private final JsonCursor in = new JsonCursor(/* lineEndsAreSpace= */ true);
  private final NumberToken number = new NumberToken(in);
  private final ValueSkipper skipper = new ValueSkipper(in);
  private final IsoTime iso = new IsoTime();
  private final FixedPoint whole = new FixedPoint();
  private final IdentityHashMap<Values, KeyMatcher> matchers = new IdentityHashMap<>();

  /** The values will be ranges of the bytes of {@code source}, which this does not move. */
  ValueObserver(JsonCursor source, Summary summary, Examples examples, Expectation expectation) {
    this.source = source;
    this.summary = summary;
    this.examples = examples;
    this.inferTemporal = expectation.infersTemporal();
  }

  void newKey(Site struct, String key, int start, int end) {
    Values keys = summary.at(Topic.NEW_KEYS, struct);
    if (keys.count() == 0) {
      String text = "{" + Examples.quote(Example.shorten(key)) + ": ...}";
      keys.witness(Kind.OBJECT.name(), examples.at(start, text));
    }
    keys.addCount(1);
    Values values = field(keys, key);
    while (values == null || !walk(values, struct.depth() + 1, start, end)) {
      trim();
      values = field(keys, key);
    }
    values.addCount(1);
  }

  void untyped(Site site, int start, int end) {
    if (!site.children().isEmpty() && end - start == "{}".length()) {
      return; // It is what the samples showed.
    }
    Values values = summary.at(Topic.UNTYPED, site);
    values.addCount(1);
    while (!walk(values, site.depth(), start, end)) {
      trim();
    }
  }

  /** A container that does not fit makes a STRING of its site, whatever is in it. */
  void misfit(Site site, int start, int end) {
    Values values = summary.at(Topic.MISFIT, site);
    values.addCount(1);
    pointTo(start, end);
    byte first = in.peek();
    if (first == '{' || first == '[') {
      in.moveTo(end);
      note(values, first == '{' ? Kind.OBJECT : Kind.ARRAY, start);
    } else {
      scalar(values);
    }
  }

  private void trim() {
    summary.trim();
    matchers.clear();
  }

  private void pointTo(int start, int end) {
    in.pointTo(source.bytes(), start, end);
    in.startRecord();
  }

  private boolean walk(Values values, int depth, int start, int end) {
    pointTo(start, end);
    return value(values, depth);
  }

  /** Passes the value at the cursor, or returns false if the summary is full. */
  private boolean value(Values values, int depth) {
    byte first = in.peek();
    if (first != '{' && first != '[') {
      scalar(values);
      return true;
    }
    int start = in.position();
    if (depth >= MAX_LEVELS) {
      skipper.skip(depth);
      note(values, Kind.TEXT, start);
      return true;
    }
    boolean passed = first == '{' ? object(values, depth + 1) : array(values, depth + 1);
    if (passed) {
      note(values, first == '{' ? Kind.OBJECT : Kind.ARRAY, start);
    }
    return passed;
  }

  private boolean object(Values object, int depth) {
    KeyMatcher keys = matchers.get(object);
    if (keys == null) {
      keys = new KeyMatcher(in);
      matchers.put(object, keys);
    }
    Key key = keys.opening();
    while ((key = keys.next(key)) != null) {
      in.peekToken();
      Values values = object.isFolded() ? object.fold() : field(object, keys.nameOf(key));
      if (values == null || !value(values, depth)) {
        return false;
      }
    }
    return true;
  }

  private @Nullable Values field(Values object, String key) {
    Values values = object.knownField(key);
    return values == null && summary.takeRoomForKey() ? object.field(key) : values;
  }

  private boolean array(Values array, int depth) {
    for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
      if (!value(array.elements(), depth)) {
        return false;
      }
    }
    return true;
  }

  private void scalar(Values values) {
    int start = in.position();
    if (in.peek() == '"') {
      if (values.has(Kind.TEXT.name())) {
        Strings.skip(in); // No other string can change the type any more.
      } else {
        note(values, kindOfText(Strings.read(in)), start);
      }
    } else if (in.skipNull()) {
      note(values, Kind.NULL, start);
    } else if (in.skipTrue() || in.skipFalse()) {
      note(values, Kind.BOOLEAN, start);
    } else if (number.scan()) {
      number.consume();
      noteNumber(values, start);
    }
  }

  private Kind kindOfText(long text) {
    if (!inferTemporal) {
      return Spans.length(text) == 0 ? Kind.EMPTY_TEXT : Kind.TEXT;
    }
    if (!iso.scan(Spans.bytes(in, text), Spans.start(text), Spans.end(text))) {
      return Kind.ofTemporalText(Spans.toString(in, text));
    }
    if (!iso.hasTime()) {
      return Kind.DATE;
    }
    return iso.hasOffset() ? Kind.ZONED_TIME : Kind.LOCAL_TIME;
  }

  private void noteNumber(Values values, int start) {
    if (!number.isInteger() || number.isSmallInteger()) {
      note(values, number.isInteger() ? Kind.INTEGER : Kind.FRACTION, start);
      return;
    }
    int digits = in.position() - start - (in.bytes()[start] == '-' ? 1 : 0);
    if (digits > Decimal.MAX_PRECISION) {
      note(values, Kind.HUGE_INTEGER, start);
    } else if (whole.set(number, digits, 0) && whole.fitsLong()) {
      note(values, Kind.INTEGER, start);
    } else {
      note(values, Witnesses.sortOfDecimal(digits), Kind.DECIMAL_INTEGER, start);
    }
  }

  private void note(Values values, Kind kind, int start) {
    note(values, kind.name(), kind, start);
  }

  private void note(Values values, String sort, Kind kind, int start) {
    if (!values.has(sort)) {
      values.witness(sort, examples.of(kind, in, start));
    }
  }
}
