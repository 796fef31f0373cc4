package dev.jsonsample.internal.core.json.parse;

/**
 * Walks again the members of a JSON object that was already read, so is known to be valid. It
 * serves the rare questions whose answers the first reading does not keep. The cursor stays where
 * it is.
 */
public final class Members {
  private final JsonCursor in = new JsonCursor(true);
  private final ValueSkipper skipper = new ValueSkipper(in);
  private boolean more;
  private String key = "";
  private int valueStart;
  private int valueEnd;

  /** Starts before the first member of the object whose opening brace is at this index. */
  public void open(JsonCursor source, int objectStart) {
    in.pointTo(source.bytes, objectStart, source.limit);
    more = in.enter('}');
  }

  /** Moves to the next member, if there is one. */
  public boolean next() {
    if (!more) {
      return false;
    }
    in.startRecord();
    key = Spans.toString(in, Strings.readKey(in));
    valueStart = in.position;
    skipper.skip(0);
    valueEnd = in.position;
    more = in.nextItem('}');
    return true;
  }

  public String key() {
    return key;
  }

  /** Where the member's value lies in the input. */
  public long value() {
    return Spans.inInput(valueStart, valueEnd);
  }
}
