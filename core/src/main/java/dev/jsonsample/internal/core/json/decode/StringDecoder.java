package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;

/** Decodes STRING from JSON: a string's text, or the original JSON text of any other value. */
final class StringDecoder extends ValueDecoder {
  private final boolean scalarsOnly;
  private final ValueSkipper skipper;

  StringDecoder(Workspace work, PathTracker tracker, boolean scalarsOnly) {
    super(work, tracker, "STRING");
    this.scalarsOnly = scalarsOnly;
    this.skipper = new ValueSkipper(in);
  }

  @Override
  long read() {
    byte first = in.peek();
    if (first == '"') {
      return Strings.read(in);
    }
    boolean isRefused = scalarsOnly && (first == '{' || first == '[');
    return first == 'n' || isRefused ? NO_VALUE : readOriginalText(first);
  }

  private long readOriginalText(byte first) {
    if (!isPrintedAsWritten(first)) {
      in.noteSparkMayDiffer();
    }
    int start = in.position();
    skipper.skip(tracker.depth());
    return Spans.inInput(start, in.position());
  }

  /**
   * Spark 3.5 parses such a value and prints it again, which may change all but booleans and
   * integers.
   */
  private boolean isPrintedAsWritten(byte first) {
    return first == 't'
        || first == 'f'
        || (work.number.scan()
            && work.number.isSmallInteger()
            && (first != '-' || work.number.smallInteger() != 0));
  }

  @Override
  public Shortcut shortcut() {
    return Shortcut.STRING;
  }
}
