package dev.jsonsample.internal.core.json.parse;

import org.jspecify.annotations.Nullable;

/**
 * Skips JSON values that are not needed, checking their syntax in full. Skippers grow into a tree
 * that mirrors the values they meet, one for each key, so that skipping gains from key prediction
 * as reading does.
 */
public final class ValueSkipper {
  /** What a {@link SyntaxError} expected, when values nest too deeply. */
  public static final String EXPECTED_DEPTH =
      "at most " + JsonCursor.MAX_DEPTH + " levels of nesting";

  private static final int ANY_PLAIN_VALUE =
      PlainMembers.TAKES_STRING | PlainMembers.TAKES_INTEGER | PlainMembers.DISCARDS;

  private final JsonCursor in;
  private final NumberToken number;
  private @Nullable KeyMatcher keys;

  public ValueSkipper(JsonCursor in) {
    this(in, new NumberToken(in));
  }

  private ValueSkipper(JsonCursor in, NumberToken number) {
    this.in = in;
    this.number = number;
  }

  /** Passes the value at the cursor, which lies inside {@code depth} objects and arrays. */
  public void skip(int depth) {
    byte first = in.peek();
    if (first == '"') {
      Strings.skip(in);
    } else if (isOpening(first)) {
      skipContainer(first, depth + 1);
    } else {
      skipNumberOrLiteral(first);
    }
  }

  /**
   * Passes the value of a key, with the skipper that has learned the keys inside that key's values.
   */
  public void skipValueOf(Key key, int depth) {
    byte first = in.peekToken();
    if (isOpening(first)) {
      skipperFor(key).skipContainer(first, depth + 1);
    } else {
      skip(depth);
    }
  }

  /**
   * Skips a value that no caller looks at. If it is a string or a number, {@link PlainMembers} may
   * skip this key's later values by itself.
   */
  public void discardValueOf(Key key, int depth) {
    byte first = in.peekToken();
    key.plainHandling = first == '"' || (first >= '0' && first <= '9') ? ANY_PLAIN_VALUE : 0;
    skipValueOf(key, depth);
  }

  /** The two opening brackets differ in one bit. */
  private static boolean isOpening(byte first) {
    return (first | 0x20) == '{';
  }

  private ValueSkipper skipperFor(Key key) {
    if (key.skipper == null) {
      key.skipper = in.learningBudget-- > 0 ? new ValueSkipper(in, number) : this;
    }
    return key.skipper;
  }

  private void skipContainer(byte opening, int depth) {
    if (depth > JsonCursor.MAX_DEPTH) {
      throw in.error(EXPECTED_DEPTH);
    }
    if (opening == '[') {
      for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
        skip(depth);
      }
    } else {
      skipRest(in.position, depth);
    }
  }

  /**
   * Passes the rest of the object that opens at {@code start}, whose members lie at this depth. The
   * cursor is at the start, or just after a member's value.
   */
  public void skipRest(int start, int depth) {
    if (keys == null) {
      keys = new KeyMatcher(in);
    }
    KeyMatcher matcher = keys;
    Key key = matcher.resume(start);
    while ((key = matcher.next(PlainMembers.skip(in, key))) != null) {
      discardValueOf(key, depth);
    }
  }

  private void skipNumberOrLiteral(byte first) {
    if (first <= '9' && number.scan()) {
      number.consume();
    } else if (!in.skipNull() && !in.skipTrue() && !in.skipFalse() && !NonFinite.skip(in)) {
      throw in.error("a JSON value");
    }
  }
}
