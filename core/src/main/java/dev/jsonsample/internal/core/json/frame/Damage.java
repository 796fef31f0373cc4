package dev.jsonsample.internal.core.json.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.text.Excerpt;

/**
 * A stretch of JSON input that gives no record, and its error text. That text is made on demand
 * from the {@link InputWindow}, so ask for it before the {@link RecordScanner} moves on.
 */
public final class Damage {
  /** What is wrong there. */
  public enum Cause {
    /** It is not JSON. */
    MALFORMED,
    /** It is a scalar in the place of a record. */
    NOT_A_RECORD,
    /** A wrapper has ended in which the root path led nowhere. */
    NO_ROOT
  }

  private static final int EXCERPT_LENGTH = 40;

  private final Cause cause;
  private final InputWindow window;
  private final long offset;
  private final String expected;

  /** The index of the record, or other token, that was being read. */
  private final int valueStart;

  /** What was found, or empty if it is to be read from the window. */
  private final String found;

  private Damage(
      Cause cause, InputWindow window, long offset, int valueStart, String expected, String found) {
    this.cause = cause;
    this.window = window;
    this.offset = offset;
    this.valueStart = valueStart;
    this.expected = expected;
    this.found = found;
  }

  static Damage malformed(InputWindow window, int valueStart, SyntaxError error) {
    long offset = window.offsetOf(error.position());
    return new Damage(Cause.MALFORMED, window, offset, valueStart, error.expected(), "");
  }

  static Damage notARecord(InputWindow window, int start, int end) {
    String found = excerpt(window.bytes(), start, end);
    return new Damage(
        Cause.NOT_A_RECORD, window, window.offsetOf(start), start, "an object", found);
  }

  static Damage missingRoot(InputWindow window, RootPath root, long offset, String reason) {
    String expected = "records under the root path " + root;
    return new Damage(Cause.NO_ROOT, window, offset, 0, expected, reason);
  }

  public Cause cause() {
    return cause;
  }

  /** Where the fault is in the input. That of a missing root may have left the window. */
  public long offset() {
    return offset;
  }

  /** What should have been there, to follow the word "expected". */
  public String expected() {
    return expected;
  }

  /**
   * What is there instead. For a missing root it is a clause, such as {@code it lacks items, and
   * has "error"}.
   */
  public String found() {
    if (cause != Cause.MALFORMED) {
      return found;
    }
    int at = window.indexOf(offset);
    if (at == window.limit()) {
      return "the end of the input";
    }
    byte[] bytes = window.bytes();
    return JsonCursor.isLineEnd(bytes[at])
        ? "the end of the line"
        : excerpt(bytes, at, window.limit());
  }

  /** Both of those, as in {@code expected ':' but found 1}. */
  public String problem() {
    String lead = cause == Cause.NO_ROOT ? "an object without them: " : "";
    return "expected " + expected + " but found " + lead + found();
  }

  /** Where the fault is in its record, as in {@code items[2].id}, or empty if it is in none. */
  public String path() {
    return cause == Cause.MALFORMED
        ? ErrorPath.of(window.bytes(), valueStart, window.indexOf(offset))
        : "";
  }

  /** For malformed text, the cause if it is a common one, and what to do, in whole sentences. */
  public String remedy() {
    if (cause == Cause.MALFORMED) {
      return Remedies.of(window, window.indexOf(offset), expected);
    }
    return window.origin().takesOptions()
        ? "Check that the option `root` leads to the records."
        : "Check that the input has the form of the sample.";
  }

  /** The start of the first line of some JSON text, for a message. */
  public static String excerpt(byte[] bytes, int start, int end) {
    int enough = Math.min(end - start, 4 * (EXCERPT_LENGTH + 1));
    String line = new String(bytes, start, enough, UTF_8).lines().findFirst().orElse("");
    return Excerpt.printable(Excerpt.shorten(line, EXCERPT_LENGTH));
  }
}
