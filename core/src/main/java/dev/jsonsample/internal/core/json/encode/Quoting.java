package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.value.NumberText;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;

/** Decides which values are written as JSON strings, and quotes their text. */
final class Quoting {
  static final ValueEncoder STRING =
      (values, index, out) -> out.setSize(values.writeJsonString(index, out, out.size()));

  private Quoting() {}

  /** Such text seldom needs an escape, so it is printed in place and scanned afterwards. */
  static ValueEncoder always(ValueEncoder text) {
    return (values, index, out) -> {
      int start = out.size();
      out.append('"');
      text.encode(values, index, out);
      int end = out.size();
      out.append('"'); // It stops the scan, if nothing does before.
      if (Strings.nextSpecial(out.bytes(), start + 1L) < end) {
        byte[] quoted = out.cut(start);
        out.setSize(JsonStrings.write(quoted, 1, quoted.length - 2, out, start));
      }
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
    out.setSize(JsonStrings.write(text, 0, text.length, out, start));
  }
}
