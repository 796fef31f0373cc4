package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.decode.Violation.Kind;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects the findings of the current record. Decoders only ever report here and go on; whether a
 * finding fails the read, drops the record or is rescued is for the caller to decide afterwards.
 */
public final class Violations {
  /** How much the caller needs to know. Less is faster. */
  public enum Detail {
    /** The first misfit or missing field. Unknown keys are ignored. */
    FIRST_FAULT,
    /** Everything, without exact paths. */
    ALL,
    /** Everything. */
    ALL_WITH_EXACT_PATHS
  }

  private final JsonCursor in;
  private final Detail detail;
  private final List<Violation> found = new ArrayList<>();

  Violations(JsonCursor in, Detail detail) {
    this.in = in;
    this.detail = detail;
  }

  List<Violation> list() {
    return found;
  }

  boolean wantsUnknownKeys() {
    return detail != Detail.FIRST_FAULT;
  }

  /** The value from {@code start} to the cursor belongs to a key that the struct lacks. */
  void unknownKey(PathTracker struct, String key, int start) {
    String exactPath = detail == Detail.ALL ? "" : struct.exactPath(in, key);
    found.add(
        new Violation(
            Kind.UNKNOWN_KEY, struct.path().child(key), exactPath, "", start, in.position()));
  }

  /** The text from {@code start} to the cursor leaves the decoder without a value. */
  void fault(Kind kind, ValueDecoder decoder, int start) {
    if (detail == Detail.FIRST_FAULT && !found.isEmpty()) {
      return;
    }
    PathTracker place = decoder.place;
    String exactPath = detail == Detail.ALL ? "" : place.exactPath(in);
    found.add(
        new Violation(kind, place.path(), exactPath, decoder.expected(), start, in.position()));
  }
}
