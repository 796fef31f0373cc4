package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;

/**
 * Decodes the values at one place of the schema, in two phases.
 *
 * <p>{@link #read} follows the input and <i>stages</i> a value as one word: the value itself if it
 * has a fixed width, a span for text, or an index into the {@link Tape} for a container. {@link
 * #write} follows the schema and turns staged words into row bytes. The second phase exists because
 * Spark groups and joins structs and arrays by their bytes: equal values must give the very bytes
 * that Spark's own writer gives, in field order, however the input ordered or repeated its keys.
 */
abstract class ValueDecoder {
  /** What {@link #read} returns when it has not moved the cursor. Callers never look at it. */
  static final long NO_VALUE = 0;

  final Workspace work;
  final JsonCursor in;
  final PathTracker place;

  ValueDecoder(Workspace work, PathTracker place) {
    this.work = work;
    this.in = work.in;
    this.place = place;
  }

  /**
   * Passes the value at the cursor and returns it staged. <b>If the value is null or does not fit,
   * the cursor stays where it is</b>, and the caller goes on with {@link #skipUnread}.
   */
  abstract long read();

  /** Tells a struct's key which of its values need no decoder, since they are staged as read. */
  void offerPlainValues(Key key) {}

  /** Whether a value is too long for a slot. If not, its staged word is its slot. */
  boolean appends() {
    return false;
  }

  /**
   * For a type that appends: does so, and returns the value's slot in the holder that starts at
   * that offset. Unless it is a container, its staged word is the span of its bytes.
   */
  long write(long staged, int holder) {
    return work.out.appendText(staged, holder);
  }

  /** How many bytes an element of this type takes in an array, not counting what it appends. */
  int width() {
    return Long.BYTES;
  }

  /** What fits here, to follow the word "expected". */
  abstract String expected();

  /** Passes a value that stands for null, if there is one. */
  boolean skipNull() {
    return in.skipNull();
  }

  /** Passes a value that {@link #read} left. Returns true if it was null, or reports a misfit. */
  final boolean skipUnread() {
    if (skipNull()) {
      return true;
    }
    int start = in.position();
    work.skipper.skip(place.depth());
    work.findings.fault(Violation.Kind.MISFIT, this, start);
    return false;
  }
}
