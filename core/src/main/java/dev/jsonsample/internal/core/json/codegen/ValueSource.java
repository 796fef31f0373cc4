package dev.jsonsample.internal.core.json.codegen;

import static dev.jsonsample.internal.core.json.codegen.SourceLines.hex;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.jsonsample.internal.core.json.decode.Shortcut;
import dev.jsonsample.internal.core.text.Swar;
import java.util.Arrays;
import java.util.StringJoiner;

/**
 * Writes the code that passes one value: a branch for each {@link ValueForm} that the sample had
 * there and that the general decoder has a {@link Shortcut} for, and then the fallback.
 */
final class ValueSource {
  private static final int MAX_INT_DIGITS = 9;

  /** From this average length on, with the quotes, strings are scanned two words at a time. */
  private static final long LONG_STRING = 20;

  private final SourceLines out;
  private final SampledPath path;
  private final Destination to;
  private boolean hasBranch;

  ValueSource(SourceLines out, SampledPath path, Destination to) {
    this.out = out;
    this.path = path;
    this.to = to;
  }

  /** Adds the branch for an object or an array, which the method of this name passes. */
  void container(char opening, String method) {
    branch("Swar.getByte(bytes, at) == '" + opening + "'");
    out.add("at = %s(bytes, at);", method);
    store("container");
  }

  /** Adds the other branches. */
  void finish() {
    if (saw(ValueForm.STRING) && takes(Shortcut.STRING)) {
      string();
    }
    numbers();
    if (saw(ValueForm.BOOLEAN) && takes(Shortcut.BOOLEAN)) {
      literal("false", to.store.replace("%s", "0L"));
      literal("true", to.store.replace("%s", "1L"));
    }
    if (saw(ValueForm.NULL) && (path.decoder == null || !to.storeNull.isEmpty())) {
      literal("null", to.storeNull);
    }
    out.add(hasBranch ? "} else {\n%s\n}" : "%s", to.fallback);
  }

  private void string() {
    branch("Swar.getByte(bytes, at) == '\"'");
    boolean areLong = path.stringBytes >= LONG_STRING * path.strings;
    out.add("long end = Strings.next%sSpecial(bytes, at + 1);", areLong ? "Distant" : "");
    if (path.decoder == null) {
      out.add(
          "at = (Swar.getByte(bytes, end) == '\"' ? end : Strings.closingQuote(in, (int) end)) + 1;");
      return;
    }
    out.add("if (Swar.getByte(bytes, end) == '\"') {");
    store("Spans.inInput(at + 1, end)");
    out.add("at = end + 1;\n} else {");
    store("Strings.readRest(in, (int) at + 1, (int) end)");
    out.add("at = in.position();\n}");
  }

  private void numbers() {
    if (takes(Shortcut.LONG) || takes(Shortcut.INT)) {
      if (saw(ValueForm.LONG_INTEGER)) {
        String fits = takes(Shortcut.LONG) ? "" : " && length <= " + MAX_INT_DIGITS;
        branch("(length = Digits.plainIntegerLength(bytes, (int) at)) != 0" + fits);
        store("Digits.plainInteger(bytes, (int) at, length)");
        out.add("at += length;");
      } else if (saw(ValueForm.SHORT_INTEGER)) {
        branch("(length = Digits.shortIntegerLength(word = Swar.get(bytes, at))) != 0");
        store("Digits.value(word, length)");
        out.add("at += length;");
      }
    }
    boolean sawInteger = saw(ValueForm.SHORT_INTEGER) || saw(ValueForm.LONG_INTEGER);
    if (takes(Shortcut.DOUBLE)
        && (saw(ValueForm.OTHER_NUMBER) || (sawInteger && path.decoder != null))) {
      branch("number.scanAt((int) at)");
      store("Double.doubleToRawLongBits(FloatingPoint.toDouble(number))");
      out.add("at = number.end();");
    }
  }

  private void literal(String text, String statement) {
    branch(isAt(text));
    if (!statement.isEmpty()) {
      out.add("%s", statement);
    }
    out.add("at += %d;", text.length());
  }

  /**
   * The test for some bytes, given as ISO 8859-1, at the position. They enter the code only as
   * numbers. The last word overlaps the one before it, so it needs no mask. A word is loaded only
   * if the one before matched and so held no sentinel, which keeps the loads within the padding.
   */
  static String isAt(String text) {
    int length = text.length();
    byte[] bytes = Arrays.copyOf(text.getBytes(ISO_8859_1), length + Long.BYTES);
    if (length < Long.BYTES) {
      String mask = hex(Swar.firstBytes(length));
      return "(Swar.get(bytes, at) & " + mask + ") == " + hex(Swar.get(bytes, 0));
    }
    StringJoiner tests = new StringJoiner(" && ");
    for (int next = 0; next < length; next += Long.BYTES) {
      int offset = Math.min(next, length - Long.BYTES);
      String index = offset == 0 ? "at" : "at + " + offset;
      tests.add("Swar.get(bytes, " + index + ") == " + hex(Swar.get(bytes, offset)));
    }
    return tests.toString();
  }

  private boolean saw(ValueForm form) {
    return path.forms.contains(form);
  }

  /** Any valid value may be skipped. */
  private boolean takes(Shortcut shortcut) {
    return path.decoder == null || path.decoder.shortcut() == shortcut;
  }

  private void branch(String condition) {
    out.add("%sif (%s) {", hasBranch ? "} else " : "", condition);
    hasBranch = true;
  }

  private void store(String word) {
    if (!to.store.isEmpty()) {
      out.add(to.store, word);
    }
  }
}
