package dev.jsonsample.internal.core.json.encode;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.Utf8;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.value.NumberText;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;
import java.util.stream.IntStream;

/**
 * Makes JSON strings. Text is appended as it is and then scanned in place, since most needs no
 * escape. Only from the first byte that does is it copied again.
 */
final class Quoting {
  /** The escape of each byte that needs one, by its value. */
  private static final byte[][] ESCAPES =
      IntStream.rangeClosed(0, '\\')
          .mapToObj(c -> JsonText.escape(c).getBytes(US_ASCII))
          .toArray(byte[][]::new);

  private Quoting() {}

  static void appendString(IndexedValues values, int index, OutputBuffer out) {
    int start = open(out);
    if (values.appendText(index, out)) {
      out.append('"');
    } else {
      close(start, out);
    }
  }

  static ValueEncoder always(ValueEncoder text) {
    return (values, index, out) -> {
      int start = open(out);
      text.encode(values, index, out);
      close(start, out);
    };
  }

  static ValueEncoder ifNotFinite(ValueEncoder number) {
    return (values, index, out) -> {
      int start = out.size();
      number.encode(values, index, out);
      quoteIfNotFinite(start, out);
    };
  }

  /** NaN and the infinities end in a letter. Standard JSON has no such numbers. */
  static void quoteIfNotFinite(int start, OutputBuffer out) {
    if (out.bytes()[out.size() - 1] > '9') {
      quoteFrom(start, out);
    }
  }

  /** For a pattern of digits, which is no JSON number where it starts with a zero. */
  static ValueEncoder ifNoNumber(ValueEncoder text) {
    return (values, index, out) -> {
      int start = out.size();
      text.encode(values, index, out);
      out.bytes()[out.size()] = 0; // It ends the scan.
      NumberText number = new NumberText();
      if (!number.scan(out.bytes(), start, /* lenient= */ false) || number.end() < out.size()) {
        quoteFrom(start, out);
      }
    };
  }

  private static void quoteFrom(int start, OutputBuffer out) {
    byte[] text = out.cut(start);
    open(out);
    out.append(text);
    close(start + 1, out);
  }

  /** Appends the opening quote, and returns where the text starts. */
  static int open(OutputBuffer out) {
    out.append('"');
    return out.size();
  }

  /** Escapes the text from {@code start} on, and appends the closing quote. */
  static void close(int start, OutputBuffer out) {
    int end = out.size();
    out.append('"');
    int at = nextToEscape(out.bytes(), start);
    if (at < end) {
      escapeFrom(at, out);
    }
  }

  /** The closing quote stops the scan, if nothing does before. */
  private static int nextToEscape(byte[] bytes, int from) {
    int at = (int) Strings.nextSpecial(bytes, from);
    try {
      while (bytes[at] < 0) {
        at = (int) Strings.nextSpecial(bytes, Utf8.skipNonAscii(bytes, at));
      }
    } catch (SyntaxError notUtf8) {
      throw WriteException.notUtf8();
    }
    return at;
  }

  /** Builds the escaped text after the closing quote, and then moves it back over the original. */
  private static void escapeFrom(int first, OutputBuffer out) {
    int copy = out.size();
    for (int at = first; at < copy - 1; ) {
      out.append(ESCAPES[out.bytes()[at]]);
      int next = nextToEscape(out.bytes(), at + 1);
      out.append(out.bytes(), at + 1, next);
      at = next;
    }
    int length = out.size() - copy;
    System.arraycopy(out.bytes(), copy, out.bytes(), first, length);
    out.setSize(first + length);
    out.append('"');
  }
}
