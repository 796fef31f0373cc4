package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the violations of the current JSON record. Decoders only report here and go on. Whether
 * a violation fails the read, drops the record or is rescued is for the caller to decide.
 *
 * <p><b>Repeated keys.</b> What is wrong inside a value does not count if a later value of its key
 * replaces it, and that shows only at the end of the object. So a record with both a repeated key
 * and a violation is read twice: the first reading finds the replaced values, and the second
 * reports nothing inside them. Other records pay nothing for this.
 */
public final class Violations {
  /** How much the caller needs to know. Less is faster. */
  public enum Detail {
    /** The first thing that does not fit. Unknown keys are ignored. */
    FIRST_FAULT,
    /** All that does not fit, and unknown keys, without exact paths. */
    ALL,
    /** All that the row lacks, so the replaced values of repeated keys too. */
    ALL_WITH_EXACT_PATHS
  }

  private final JsonCursor in;
  private final Detail detail;
  private final List<Violation> found = new ArrayList<>();

  /** A bit for each byte of a replaced value, counted from the start of the record. */
  private final BitSet replaced = new BitSet();

  /** Walks an object again to find its replaced values, while the decoder's cursor stays put. */
  private final JsonCursor again = new JsonCursor(true);

  private final ValueSkipper skipper = new ValueSkipper(again);

  private int recordStart;

  Violations(JsonCursor in, Detail detail) {
    this.in = in;
    this.detail = detail;
  }

  List<Violation> list() {
    return found;
  }

  /** Starts on the record at the cursor. */
  void startRecord() {
    found.clear();
    replaced.clear();
    recordStart = in.position();
  }

  /** Whether the record must be read again. If so, this forgets what the first reading reported. */
  boolean needsSecondReading() {
    if (replaced.isEmpty()) {
      return false;
    }
    found.clear();
    return true;
  }

  boolean wantsUnknownKeys() {
    return detail != Detail.FIRST_FAULT;
  }

  /** The value from {@code start} to the cursor belongs to a key that the struct lacks. */
  void unknownKey(PathTracker struct, String key, int start) {
    if (wantsUnknownKeys() && isWanted()) {
      addMember(ViolationKind.UNKNOWN_KEY, struct, key, Spans.inInput(start, in.position()));
    }
  }

  /** The text from {@code start} to the cursor leaves the decoder without a value. */
  void fault(ViolationKind kind, ValueDecoder decoder, int start) {
    addFault(kind, decoder, "", Spans.inInput(start, in.position()));
  }

  /** The object that ends at the cursor has this key and value in the place of the field's. */
  void keyCase(ValueDecoder field, String key, long value) {
    addFault(ViolationKind.KEY_CASE, field, key, value);
  }

  /** The object from {@code start} to the cursor repeats a key. */
  void repeatedKeys(PathTracker object, int start) {
    boolean keepsValues = detail == Detail.ALL_WITH_EXACT_PATHS;
    if ((found.isEmpty() && !keepsValues) || isInReplacedValue()) {
      return;
    }
    Map<String, Long> values = new HashMap<>();
    again.pointTo(in.bytes(), start, in.limit());
    for (boolean more = again.enter('}'); more; more = again.nextItem('}')) {
      again.startRecord();
      String key = Spans.toString(again, Strings.readKey(again));
      int valueStart = again.position();
      skipper.skip(0);
      Long earlier = values.put(key, Spans.inInput(valueStart, again.position()));
      if (earlier != null) {
        replaced.set(Spans.start(earlier) - recordStart, Spans.end(earlier) - recordStart);
        // A null holds nothing to keep, and in the rescued column it means a missing field.
        if (keepsValues && in.bytes()[Spans.start(earlier)] != 'n') {
          addMember(ViolationKind.REPLACED, object, key, earlier);
        }
      }
    }
  }

  /** The VARIANT from {@code start} to the cursor repeats a key, so rescuing keeps all its text. */
  void repeatedKeysInside(ValueDecoder variant, int start) {
    if (detail == Detail.ALL_WITH_EXACT_PATHS) {
      fault(ViolationKind.REPLACED, variant, start);
    }
  }

  private void addMember(ViolationKind kind, PathTracker object, String key, long value) {
    String exactPath = detail == Detail.ALL ? "" : object.exactPath(in, key);
    found.add(new Violation(kind, object.path().child(key), exactPath, key, "", value));
  }

  private void addFault(ViolationKind kind, ValueDecoder decoder, String key, long value) {
    if (isWanted()) {
      PathTracker tracker = decoder.tracker;
      String exactPath = detail == Detail.ALL ? "" : tracker.exactPath(in);
      found.add(new Violation(kind, tracker.path(), exactPath, key, decoder.expected, value));
    }
  }

  private boolean isWanted() {
    return (detail != Detail.FIRST_FAULT || found.isEmpty()) && !isInReplacedValue();
  }

  /** Each report comes just after the value or the object that it is about. */
  private boolean isInReplacedValue() {
    return replaced.get(in.position() - 1 - recordStart);
  }
}
