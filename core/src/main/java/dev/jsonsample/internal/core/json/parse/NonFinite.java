package dev.jsonsample.internal.core.json.parse;

import dev.jsonsample.internal.core.text.Swar;

/**
 * Scans the bare words {@code NaN}, {@code Infinity} and {@code -Infinity}. JSON has no such
 * numbers, but Python writes them and Spark reads them.
 */
public final class NonFinite {
  // The ASCII of each word, first byte lowest.
  private static final long NAN = 0x4E614EL;
  private static final long INFINITY = 0x7974696E69666E49L;

  private NonFinite() {}

  /** The length of the word that starts at an index of a cursor's bytes, or zero if none does. */
  public static int lengthAt(byte[] bytes, int at) {
    if ((Swar.get(bytes, at) & Swar.firstBytes(3)) == NAN) {
      return 3;
    }
    int sign = bytes[at] == '-' ? 1 : 0;
    return Swar.get(bytes, at + sign) == INFINITY ? sign + Long.BYTES : 0;
  }

  /** Passes the word at the cursor, if there is one. */
  public static boolean skip(JsonCursor in) {
    int length = lengthAt(in.bytes, in.position);
    if (length > 0) {
      in.position += length;
      in.noteSparkMayDiffer(); // An option of Spark's refuses them, and its STRING may quote them.
    }
    return length > 0;
  }

  /** The value of the word that starts at an index. */
  public static double valueAt(byte[] bytes, int at) {
    if (bytes[at] == 'N') {
      return Double.NaN;
    }
    return bytes[at] == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
  }
}
