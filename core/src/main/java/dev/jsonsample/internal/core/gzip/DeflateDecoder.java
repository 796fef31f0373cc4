package dev.jsonsample.internal.core.gzip;

import static dev.jsonsample.internal.core.gzip.HuffmanTable.END_OF_BLOCK;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.INVALID;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.LITERAL;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.base;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.bitsUsed;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.lookUp;
import static dev.jsonsample.internal.core.gzip.HuffmanTable.value;

import dev.jsonsample.internal.core.text.Swar;
import java.io.IOException;
import java.util.zip.ZipException;

/**
 * Inflates DEFLATE data (RFC 1951) into a window, one stretch at a time. It is faster than the
 * JDK's zlib on text, because it takes input and copies matches eight bytes at a time.
 *
 * <p>Those accesses may be unchecked. A match is checked to start inside the output, and the
 * margins of the window and the input hold whatever one symbol can overrun.
 */
final class DeflateDecoder {
  /** How far back a match can start. */
  private static final int HISTORY = 32 << 10;

  private static final int CAPACITY = HISTORY + (192 << 10);
  private static final int COPY_STEP = 4 * Long.BYTES;

  private static final int STORED = 0;
  private static final int FIXED_CODES = 1;
  private static final int DYNAMIC_CODES = 2;

  final byte[] window = new byte[CAPACITY + BlockCodes.MAX_MATCH + COPY_STEP];

  /** The end of the output in the window. After a failure, what comes before it is still sound. */
  int end;

  private final BitInput in;
  private final BlockCodes codes = new BlockCodes();
  private boolean inCodedBlock;
  private int storedBytesLeft;
  private boolean isLastBlock;

  DeflateDecoder(BitInput in) {
    this.in = in;
  }

  /** Starts on new data, which cannot refer to the old. */
  void reset() {
    end = 0;
    isLastBlock = false;
  }

  boolean isFinished() {
    return isLastBlock && !inCodedBlock && storedBytesLeft == 0;
  }

  /** Drops all but the history from a full window. */
  void makeRoom() {
    if (end >= CAPACITY) {
      System.arraycopy(window, end - HISTORY, window, 0, HISTORY);
      end = HISTORY;
    }
  }

  /** Adds to the output until the window is full or the data ends. */
  void inflate() throws IOException {
    while (end < CAPACITY && !isFinished()) {
      if (inCodedBlock) {
        in.refill();
        decodeSymbols();
      } else if (storedBytesLeft > 0) {
        int count = in.readBytes(window, end, Math.min(storedBytesLeft, CAPACITY - end));
        end += count;
        storedBytesLeft -= count;
      } else {
        startBlock();
      }
    }
  }

  private void startBlock() throws IOException {
    isLastBlock = in.read(1) == 1;
    int type = in.read(2);
    if (type == STORED) {
      in.alignToByte();
      storedBytesLeft = in.read(16);
      if ((storedBytesLeft ^ in.read(16)) != 0xFFFF) {
        throw new ZipException("invalid length of a stored block");
      }
    } else if (type == FIXED_CODES) {
      codes.useFixed();
    } else if (type == DYNAMIC_CODES) {
      codes.readDynamic(in);
    } else {
      throw new ZipException("invalid block type");
    }
    inCodedBlock = type != STORED;
  }

  /**
   * Decodes to the end of the block, the window or the buffered input. Near the input's end it
   * takes one symbol a call, so a symbol that is cut off is found before it counts as output.
   */
  private void decodeSymbols() throws IOException {
    byte[] input = in.bytes;
    byte[] output = window;
    int[] literals = codes.literals.entries;
    int[] distances = codes.distances.entries;
    int safeLimit = (in.limit - BitInput.LOOKAHEAD / 2) * Byte.SIZE;
    int out = end;
    int position = in.position;
    int entry;
    do {
      // One load gives 57 bits or more, and a length with its distance takes 48 at most.
      long bits = Swar.get(input, position >>> 3) >>> (position & 7);
      entry = lookUp(literals, BlockCodes.LITERAL_INDEX_BITS, bits);
      position += bitsUsed(entry);
      if ((entry & LITERAL) != 0) {
        output[out++] = (byte) base(entry);
        continue;
      }
      if ((entry & (END_OF_BLOCK | INVALID)) != 0) {
        break;
      }
      int length = value(entry, bits);
      bits >>>= bitsUsed(entry);
      entry = lookUp(distances, BlockCodes.DISTANCE_INDEX_BITS, bits);
      int distance = value(entry, bits);
      position += bitsUsed(entry);
      if ((entry & INVALID) != 0 || distance > out) {
        entry = INVALID;
        break;
      }
      copyMatch(output, out, distance, length);
      out += length;
    } while (out < CAPACITY && position < safeLimit);
    in.position = position;
    in.checkNotPastEnd();
    end = out;
    if ((entry & INVALID) != 0) {
      throw new ZipException("invalid code or distance");
    }
    inCodedBlock = (entry & END_OF_BLOCK) == 0;
  }

  /** May write beyond the match: copying too much is cheaper than a branch on its length. */
  private static void copyMatch(byte[] bytes, int start, int distance, int length) {
    int at = start;
    int end = start + length;
    if (distance < Long.BYTES) {
      do {
        bytes[at] = bytes[at - distance];
      } while (++at < end);
      return;
    }
    do {
      int from = at - distance;
      Swar.put(bytes, at, Swar.get(bytes, from));
      Swar.put(bytes, at + 8, Swar.get(bytes, from + 8));
      Swar.put(bytes, at + 16, Swar.get(bytes, from + 16));
      Swar.put(bytes, at + 24, Swar.get(bytes, from + 24));
      at += COPY_STEP;
    } while (at < end);
  }
}
