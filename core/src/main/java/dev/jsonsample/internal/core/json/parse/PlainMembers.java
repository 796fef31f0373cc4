package dev.jsonsample.internal.core.json.parse;

import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.value.Digits;

/**
 * The innermost loop of a JSON read. Most members of most objects are <i>plain</i>: the key is the
 * one that {@link KeyMatcher} predicted, and the value is a string of printable ASCII or an integer
 * of at most 15 digits with no sign. This takes a run of them with the position in a register and
 * no call, and stops before the first that is anything else, which the caller then reads in the
 * general way.
 */
public final class PlainMembers {
  /** What the loop does with a key's value, as a set of these bits. With none, it stops there. */
  static final int TAKES_STRING = 1;

  static final int TAKES_INTEGER = 2;
  static final int DISCARDS = 4;

  private static final long[] NO_FIELDS = {};

  private PlainMembers() {}

  /**
   * Passes a run of plain members after the value of {@code previous}, and returns the key of its
   * last member.
   */
  static Key skip(JsonCursor in, Key previous) {
    return read(in, previous, NO_FIELDS, 0, 0);
  }

  /**
   * Does the same, and puts the values of known keys straight into a struct on the decoder's tape.
   * The span or the integer of field {@code f} goes to {@code words[values + f]}, and its bit to
   * {@code words[masks + 2 * (f / 64)]}. A bit that is already set means a repeated key, and ends
   * the run.
   */
  public static Key read(JsonCursor in, Key previous, long[] words, int values, int masks) {
    byte[] bytes = in.bytes;
    int at = in.position;
    Key last = previous;
    while (true) {
      Key key = last.successor;
      int handling = key.plainHandling;
      if (handling == 0 || !key.isSpelledAt(bytes, at, last.separator)) {
        break;
      }
      int start = at + key.spellingLength;
      int end;
      long value;
      if (Swar.getByte(bytes, start) == '"') {
        int close = (int) Strings.nextSpecial(bytes, start + 1);
        if (Swar.getByte(bytes, close) != '"' || (handling & TAKES_STRING) == 0) {
          break;
        }
        end = close + 1;
        value = Spans.inInput(start + 1, close);
      } else {
        int count = Digits.plainIntegerLength(bytes, start);
        if (count == 0 || (handling & TAKES_INTEGER) == 0) {
          break;
        }
        end = start + count;
        value = (handling & DISCARDS) == 0 ? Digits.plainInteger(bytes, start, count) : 0;
      }
      if ((handling & DISCARDS) == 0) {
        int field = key.field();
        int mask = masks + 2 * (field >>> 6);
        long seen = words[mask];
        if ((seen & 1L << field) != 0) {
          break;
        }
        words[mask] = seen | 1L << field;
        words[values + field] = value;
      }
      at = end;
      last = key;
    }
    in.position = at;
    return last;
  }
}
