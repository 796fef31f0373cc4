package dev.jsonsample.internal.core.json.parse;

import static dev.jsonsample.internal.core.text.Swar.specials;

import dev.jsonsample.internal.core.text.Swar;

/**
 * Reads and skips JSON strings. Most hold only printable ASCII, and cost one scan for the first
 * <i>special</i> byte: a quote, a backslash, a control character or a byte beyond ASCII.
 */
public final class Strings {
  /** Jackson, in Spark 4, refuses a key of more characters than this. */
  private static final int SPARK_MAX_KEY_LENGTH = 50_000;

  private Strings() {}

  /** Passes the string whose opening quote is at the cursor, checking it. */
  public static void skip(JsonCursor in) {
    byte[] bytes = in.bytes;
    int at = (int) nextSpecial(bytes, in.position + 1);
    in.position = (bytes[at] == '"' ? at : closingQuote(in, at)) + 1;
  }

  /** Passes the string whose opening quote is at the cursor, and returns its {@link Spans span}. */
  public static long read(JsonCursor in) {
    byte[] bytes = in.bytes;
    int start = in.position + 1;
    int at = (int) nextSpecial(bytes, start);
    if (bytes[at] != '"') {
      return readRest(in, start, at);
    }
    in.position = at + 1;
    return Spans.inInput(start, at);
  }

  /** Passes a key and its colon, and returns the key's span. */
  public static long readKey(JsonCursor in) {
    if (in.peek() != '"') {
      throw in.error(JsonCursor.EXPECTED_KEY);
    }
    long key = read(in);
    if (Spans.length(key) > SPARK_MAX_KEY_LENGTH) {
      in.noteSparkMayDiffer();
    }
    in.skipColon();
    return key;
  }

  /** The index of the first special byte from an index on. */
  public static long nextSpecial(byte[] bytes, long from) {
    long at = from;
    long flags;
    while ((flags = specials(Swar.get(bytes, at))) == 0) {
      at += Long.BYTES;
    }
    return at + Swar.firstFlagged(flags);
  }

  /** The same, two words at a time, which is faster where the text is long. */
  public static long nextDistantSpecial(byte[] bytes, long from) {
    for (long at = from; ; at += 2 * Long.BYTES) {
      long first = specials(Swar.get(bytes, at));
      long second = specials(Swar.get(bytes, at + Long.BYTES));
      if ((first | second) != 0) {
        return at + Swar.firstFlagged(first, second);
      }
    }
  }

  /** Checks a string from its first special byte on, and returns the index of its end. */
  public static int closingQuote(JsonCursor in, int special) {
    byte[] bytes = in.bytes;
    int at = special;
    while (bytes[at] != '"') {
      at =
          (int)
              nextSpecial(
                  bytes, bytes[at] == '\\' ? Escapes.skip(in, at) : skipNonAscii(bytes, at));
    }
    return at;
  }

  /**
   * Goes on from the first special byte of the text that begins at {@code start}, as {@link #read}
   * does. Text with no escape stays where it is, even if it is not ASCII.
   */
  public static long readRest(JsonCursor in, int start, int special) {
    byte[] bytes = in.bytes;
    int at = special;
    while (bytes[at] != '"') {
      if (bytes[at] == '\\') {
        return unescape(in, start, at);
      }
      at = (int) nextSpecial(bytes, skipNonAscii(bytes, at));
    }
    in.position = at + 1;
    return Spans.inInput(start, at);
  }

  /** Copies to the scratch buffer while it scans: each word is stored before it is examined. */
  private static long unescape(JsonCursor in, int start, int firstEscape) {
    byte[] bytes = in.bytes;
    // No escape is shorter than what it stands for, so the rest of the input is room enough.
    int textStart = in.scratch.extend(in.limit - start);
    byte[] text = in.scratch.bytes();
    System.arraycopy(bytes, start, text, textStart, firstEscape - start);
    int size = textStart + firstEscape - start;
    int at = firstEscape;
    while (bytes[at] != '"') {
      if (bytes[at] != '\\') {
        int end = skipNonAscii(bytes, at);
        System.arraycopy(bytes, at, text, size, end - at);
        size += end - at;
        at = end;
      } else if (bytes[at + 1] == 'u') {
        int codePoint = Escapes.codePoint(in, at);
        size = Utf8.encode(codePoint, text, size);
        at += Escapes.lengthOf(codePoint);
      } else {
        text[size++] = Escapes.shortEscape(bytes, at);
        at += 2;
      }
      int plain = copyPlain(bytes, at, text, size);
      at += plain;
      size += plain;
    }
    in.scratch.truncate(size);
    in.position = at + 1;
    return Spans.inScratch(textStart, size);
  }

  /** Copies up to the next special byte, and a little beyond. Returns the distance to that byte. */
  private static int copyPlain(byte[] from, long start, byte[] to, long target) {
    for (long i = 0; ; i += 2 * Long.BYTES) {
      long first = copyWord(from, start + i, to, target + i);
      long second = copyWord(from, start + i + Long.BYTES, to, target + i + Long.BYTES);
      if ((first | second) != 0) {
        return (int) i + Swar.firstFlagged(first, second);
      }
    }
  }

  private static long copyWord(byte[] from, long at, byte[] to, long target) {
    long word = Swar.get(from, at);
    Swar.put(to, target, word);
    return specials(word);
  }

  /** Passes a run of characters beyond ASCII. Any other special byte here is a control. */
  private static int skipNonAscii(byte[] bytes, int at) {
    if (bytes[at] >= 0) {
      throw new SyntaxError(at, "the rest of a string, with control characters escaped");
    }
    return Utf8.skipNonAscii(bytes, at);
  }
}
