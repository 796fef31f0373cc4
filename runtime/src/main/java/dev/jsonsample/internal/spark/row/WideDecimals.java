package dev.jsonsample.internal.spark.row;

import dev.jsonsample.internal.core.text.Swar;

/** In a struct, Spark keeps two words for a wide decimal, even a short or a null one. */
final class WideDecimals {
  static final int BYTES = 2 * Long.BYTES;

  private WideDecimals() {}

  /** Fills those words with the unscaled value's bytes, and then zeros. The source has padding. */
  static void put(byte[] row, long at, byte[] source, long from, int length) {
    for (int i = 0; i < BYTES; i += Long.BYTES) {
      Swar.put(row, at + i, Swar.get(source, from + i) & Swar.upToBytes(length - i));
    }
  }
}
