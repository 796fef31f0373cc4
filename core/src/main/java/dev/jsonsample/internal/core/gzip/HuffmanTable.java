package dev.jsonsample.internal.core.gzip;

import java.util.Arrays;
import java.util.zip.ZipException;

/**
 * Decodes a Huffman code of DEFLATE by looking up the next bits of input. A code that is longer
 * than the index takes a second lookup, in a subtable that the first entry links to.
 *
 * <p>An <i>entry</i> holds all that a decoder needs of a symbol:
 *
 * <pre>
 * bits 16 to 31  its base value, to which the extra bits after its code are added
 * bits 12 to 15  its kind, if it is no length or distance
 * bits  8 to 11  the length of its code
 * bits  0 to  5  the length of its code and extra bits together
 * </pre>
 */
final class HuffmanTable {
  static final int LITERAL = 1 << 12;
  static final int END_OF_BLOCK = 1 << 13;
  static final int INVALID = 1 << 14;
  private static final int LINK = 1 << 15;

  static final int MAX_CODE_LENGTH = 15;

  final int[] entries;

  private final int indexBits;

  /** The entry of each symbol, but for the length of its code. */
  private final int[] symbols;

  HuffmanTable(int indexBits, int[] symbols) {
    this.indexBits = indexBits;
    this.symbols = symbols;
    // Two symbols at least share each subtable.
    entries = new int[(1 << indexBits) + symbols.length / 2 * subtableSize(indexBits)];
  }

  static int symbol(int kind, int base, int extraBits) {
    return base << 16 | kind | extraBits;
  }

  /**
   * The entry for the symbol at which these bits start. Static, so that the sizes are constants.
   */
  static int lookUp(int[] entries, int indexBits, long bits) {
    int entry = entries[(int) bits & ((1 << indexBits) - 1)];
    if ((entry & LINK) == 0) {
      return entry;
    }
    return entries[base(entry) + ((int) (bits >>> indexBits) & (subtableSize(indexBits) - 1))];
  }

  static int base(int entry) {
    return entry >>> 16;
  }

  static int bitsUsed(int entry) {
    return entry & 63;
  }

  /** The base value plus the extra bits, given the bits that were looked up. */
  static int value(int entry, long bits) {
    return base(entry) + (int) ((bits & ~(-1L << entry)) >>> ((entry >>> 8) & 15));
  }

  private static int subtableSize(int indexBits) {
    return 1 << (MAX_CODE_LENGTH - indexBits);
  }

  /** Becomes the table for symbols whose codes have these lengths, where 0 means unused. */
  void build(byte[] lengths, int from, int count) throws ZipException {
    int[] nextCode = firstCodes(lengths, from, count);
    int indexSize = 1 << indexBits;
    int used = indexSize;
    Arrays.fill(entries, 0, indexSize, INVALID);
    for (int symbol = 0; symbol < count; symbol++) {
      int length = lengths[from + symbol];
      if (length == 0) {
        continue;
      }
      // A code is packed from its highest bit, so the input shows it reversed.
      int code = Integer.reverse(nextCode[length]++) >>> (Integer.SIZE - length);
      int entry = symbols[symbol] + (length << 8) + length;
      if (length <= indexBits) {
        repeat(entry, code, indexSize, length);
        continue;
      }
      int prefix = code & (indexSize - 1);
      if (entries[prefix] == INVALID) {
        entries[prefix] = symbol(LINK, used, 0);
        used += subtableSize(indexBits);
      }
      int subtable = base(entries[prefix]);
      repeat(
          entry,
          subtable + (code >>> indexBits),
          subtable + subtableSize(indexBits),
          length - indexBits);
    }
  }

  /** Puts an entry at each index that starts with its code, whatever bits follow. */
  private void repeat(int entry, int first, int end, int codeBits) {
    for (int index = first; index < end; index += 1 << codeBits) {
      entries[index] = entry;
    }
  }

  /** The lowest code of each length. As in zlib, only a code of one symbol may be incomplete. */
  private static int[] firstCodes(byte[] lengths, int from, int count) throws ZipException {
    int[] counts = new int[MAX_CODE_LENGTH + 1];
    for (int i = from; i < from + count; i++) {
      counts[lengths[i]]++;
    }
    int[] first = new int[MAX_CODE_LENGTH + 1];
    int code = 0;
    for (int length = 1; length <= MAX_CODE_LENGTH; length++) {
      first[length] = code << 1;
      code = first[length] + counts[length];
    }
    int usedSymbols = count - counts[0];
    if (code != 1 << MAX_CODE_LENGTH && !(usedSymbols <= 1 && usedSymbols == counts[1])) {
      throw new ZipException("invalid code lengths");
    }
    return first;
  }
}
