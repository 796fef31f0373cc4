package dev.jsonsample.internal.core.json.parse;

import static dev.jsonsample.internal.core.text.Swar.EACH_BYTE;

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
    int at = nextSpecial(bytes, in.position + 1);
    in.position = (bytes[at] == '"' ? at : closingQuote(in, at)) + 1;
  }

  /** Passes the string whose opening quote is at the cursor, and returns its {@link Spans span}. */
  public static long read(JsonCursor in) {
    byte[] bytes = in.bytes;
    int start = in.position + 1;
    int at = nextSpecial(bytes, start);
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

  public static int nextSpecial(byte[] bytes, int from) {
    int at = from;
    long flags;
    while ((flags = specials(Swar.get(bytes, at))) == 0) {
      at += Long.BYTES;
    }
    return at + Swar.firstFlagged(flags);
  }

  /**
   * XOR with 2 turns the quote (0x22) into 0x20 and keeps the controls below it, so that one
   * subtraction finds both. The other finds the backslash. A byte beyond ASCII keeps its high bit
   * through at least one of the two.
   */
  private static long specials(long word) {
    long quoteOrControl = (word ^ (0x02 * EACH_BYTE)) - 0x21 * EACH_BYTE;
    long backslash = (word ^ ('\\' * EACH_BYTE)) - EACH_BYTE;
    return (quoteOrControl | backslash) & Swar.FLAGS;
  }

  private static int closingQuote(JsonCursor in, int special) {
    byte[] bytes = in.bytes;
    int at = special;
    while (bytes[at] != '"') {
      at = nextSpecial(bytes, bytes[at] == '\\' ? Escapes.skip(in, at) : skipNonAscii(bytes, at));
    }
    return at;
  }

  /** Text with no escape stays where it is, even if it is not ASCII. */
  private static long readRest(JsonCursor in, int start, int special) {
    byte[] bytes = in.bytes;
    int at = special;
    while (bytes[at] != '"') {
      if (bytes[at] == '\\') {
        return unescape(in, start, at);
      }
      at = nextSpecial(bytes, skipNonAscii(bytes, at));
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
      long flags;
      while ((flags = copyWord(bytes, at, text, size)) == 0) {
        at += Long.BYTES;
        size += Long.BYTES;
      }
      at += Swar.firstFlagged(flags);
      size += Swar.firstFlagged(flags);
    }
    in.scratch.truncate(size);
    in.position = at + 1;
    return Spans.inScratch(textStart, size);
  }

  private static long copyWord(byte[] from, int at, byte[] to, int target) {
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
