package dev.jsonsample.internal.core.gzip;

import static dev.jsonsample.internal.core.gzip.HuffmanTable.END_OF_BLOCK;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.INVALID;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.LITERAL;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.symbol;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.ZipException;

/** The two Huffman codes of a DEFLATE block: one for literals and lengths, one for distances. */
final class BlockCodes {
  static final int LITERAL_INDEX_BITS = 11;
  static final int DISTANCE_INDEX_BITS = 8;
  static final int MAX_MATCH = 258;

  private static final int END_SYMBOL = 256;
  private static final int LITERAL_SYMBOLS = 286;
  private static final int DISTANCE_SYMBOLS = 30;

  /** The fixed codes have two more symbols each, which must never occur. */
  private static final int RESERVED = 2;

  /** A block's code lengths are themselves coded. That code's lengths come in this order. */
  private static final byte[] LENGTH_ORDER = {
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15
  };

  private static final int LENGTH_INDEX_BITS = 7;
  private static final int REPEAT_PREVIOUS = 16;
  private static final int FEW_ZEROS = 17;

  final HuffmanTable literals = new HuffmanTable(LITERAL_INDEX_BITS, literalSymbols());
  final HuffmanTable distances = new HuffmanTable(DISTANCE_INDEX_BITS, distanceSymbols());

  private final HuffmanTable lengthCode =
      new HuffmanTable(
          LENGTH_INDEX_BITS,
          IntStream.range(0, LENGTH_ORDER.length).map(i -> symbol(0, i, 0)).toArray());
  private boolean fixed;

  /** Takes the codes of RFC 1951, section 3.2.6. */
  void useFixed() throws ZipException {
    if (fixed) {
      return;
    }
    byte[] lengths = new byte[LITERAL_SYMBOLS + RESERVED];
    Arrays.fill(lengths, (byte) 8);
    Arrays.fill(lengths, 144, 256, (byte) 9);
    Arrays.fill(lengths, 256, 280, (byte) 7);
    literals.build(lengths, 0, lengths.length);
    Arrays.fill(lengths, (byte) 5);
    distances.build(lengths, 0, DISTANCE_SYMBOLS + RESERVED);
    fixed = true;
  }

  /** Takes the codes that a block's header describes, as in section 3.2.7. */
  void readDynamic(BitInput in) throws IOException {
    fixed = false;
    int literalCount = 257 + in.read(5);
    int distanceCount = 1 + in.read(5);
    int lengthCount = 4 + in.read(4);
    if (literalCount > LITERAL_SYMBOLS || distanceCount > DISTANCE_SYMBOLS) {
      throw new ZipException("too many length or distance symbols");
    }
    byte[] ofLengthCode = new byte[LENGTH_ORDER.length];
    for (int i = 0; i < lengthCount; i++) {
      ofLengthCode[LENGTH_ORDER[i]] = (byte) in.read(3);
    }
    lengthCode.build(ofLengthCode, 0, ofLengthCode.length);
    byte[] lengths = readLengths(in, literalCount + distanceCount);
    if (lengths[END_SYMBOL] == 0) {
      throw new ZipException("the block has no code for its end");
    }
    literals.build(lengths, 0, literalCount);
    distances.build(lengths, literalCount, distanceCount);
  }

  private byte[] readLengths(BitInput in, int count) throws IOException {
    byte[] lengths = new byte[count];
    for (int at = 0; at < count; ) {
      int entry = HuffmanTable.lookUp(lengthCode.entries, LENGTH_INDEX_BITS, in.peek());
      if (entry == INVALID) {
        throw new ZipException("invalid code lengths");
      }
      in.read(HuffmanTable.bitsUsed(entry));
      int symbol = HuffmanTable.base(entry);
      if (symbol < REPEAT_PREVIOUS) {
        lengths[at++] = (byte) symbol;
        continue;
      }
      boolean repeats = symbol == REPEAT_PREVIOUS;
      int run = repeats ? 3 + in.read(2) : symbol == FEW_ZEROS ? 3 + in.read(3) : 11 + in.read(7);
      if (at + run > count || (repeats && at == 0)) {
        throw new ZipException("invalid run of code lengths");
      }
      Arrays.fill(lengths, at, at + run, repeats ? lengths[at - 1] : 0);
      at += run;
    }
    return lengths;
  }

  private static int[] literalSymbols() {
    int[] symbols = new int[LITERAL_SYMBOLS + RESERVED];
    Arrays.setAll(symbols, i -> i < END_SYMBOL ? symbol(LITERAL, i, 0) : INVALID);
    symbols[END_SYMBOL] = END_OF_BLOCK;
    fillRanges(symbols, END_SYMBOL + 1, LITERAL_SYMBOLS - 1, 3, 4);
    symbols[LITERAL_SYMBOLS - 1] = symbol(0, MAX_MATCH, 0);
    return symbols;
  }

  private static int[] distanceSymbols() {
    int[] symbols = new int[DISTANCE_SYMBOLS + RESERVED];
    Arrays.fill(symbols, INVALID);
    fillRanges(symbols, 0, DISTANCE_SYMBOLS, 1, 2);
    return symbols;
  }

  /** Section 3.2.5: after the first two groups of symbols, each group has one more extra bit. */
  private static void fillRanges(int[] symbols, int from, int to, int least, int groupSize) {
    int base = least;
    for (int i = from; i < to; i++) {
      int extraBits = Math.max(0, (i - from) / groupSize - 1);
      symbols[i] = symbol(0, base, extraBits);
      base += 1 << extraBits;
    }
  }
}
