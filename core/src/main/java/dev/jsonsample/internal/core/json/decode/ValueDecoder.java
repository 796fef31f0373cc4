package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;

/** Decodes the JSON values at one path of the schema, each into a word of the {@link Tape}. */
public abstract class ValueDecoder {
  /** What {@link #read} returns when it has not moved the cursor. Callers never look at it. */
  static final long NO_VALUE = 0;

  final Workspace work;
  final JsonCursor in;
  final PathTracker tracker;

  /** What fits here, to follow the word "expected". */
  final String expected;

  ValueDecoder(Workspace work, PathTracker tracker, String expected) {
    this.work = work;
    this.in = work.in;
    this.tracker = tracker;
    this.expected = expected;
  }

  /**
   * Passes the value at the cursor and returns its word. <b>If the value is null or does not fit,
   * the cursor stays where it is</b>, and the caller goes on with {@link #skipNullOrMisfit}.
   */
  abstract long read();

  /** Which values may be read without this decoder, since their word is what it would give. */
  public Shortcut shortcut() {
    return Shortcut.NONE;
  }

  /** Passes a value that stands for null, if there is one. */
  boolean skipNull() {
    return in.skipNull();
  }

  /** Passes a value that {@link #read} left. Returns true if it was null, or reports a misfit. */
  final boolean skipNullOrMisfit() {
    if (skipNull()) {
      return true;
    }
    int start = in.position();
    work.skipper.skip(tracker.depth());
    work.violations.fault(ViolationKind.MISFIT, this, start);
    return false;
  }
}
