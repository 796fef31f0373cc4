package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import java.util.Arrays;

/** BINARY: a Base64 string, padded or not. The JDK's decoder would allocate for each value. */
final class BinaryDecoder extends ValueDecoder {
  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  /** By byte: its six bits, or -1. */
  private static final byte[] SEXTETS = new byte[256];

  static {
    Arrays.fill(SEXTETS, (byte) -1);
    for (int i = 0; i < ALPHABET.length(); i++) {
      SEXTETS[ALPHABET.charAt(i)] = (byte) i;
    }
  }

  BinaryDecoder(Workspace work, PathTracker place) {
    super(work, place);
  }

  @Override
  long read() {
    if (in.peek() != '"') {
      return NO_VALUE;
    }
    int quote = in.position();
    long text = Strings.read(in);
    byte[] source = Spans.bytes(in, text);
    int from = Spans.start(text);
    int length = unpaddedLength(source, from, Spans.length(text));
    int start = in.scratch().extend((int) (3L * length / 4));
    if (length % 4 == 1 || !decode(source, from, from + length, in.scratch().bytes(), start)) {
      in.moveTo(quote);
      return NO_VALUE;
    }
    return Spans.inScratch(start, in.scratch().size());
  }

  private int unpaddedLength(byte[] source, int from, int length) {
    if (length % 4 != 0) {
      in.noteSparkMayDiffer();
      return length;
    }
    int unpadded = length;
    while (unpadded > 0 && unpadded > length - 2 && source[from + unpadded - 1] == '=') {
      unpadded--;
    }
    return unpadded;
  }

  private static boolean decode(byte[] source, int from, int to, byte[] target, int start) {
    int size = start;
    int bits = 0;
    int bitCount = 0;
    for (int at = from; at < to; at++) {
      int sextet = SEXTETS[source[at] & 0xFF];
      if (sextet < 0) {
        return false;
      }
      bits = bits << 6 | sextet;
      bitCount += 6;
      if (bitCount >= Byte.SIZE) {
        bitCount -= Byte.SIZE;
        target[size++] = (byte) (bits >> bitCount);
      }
    }
    return true;
  }

  @Override
  String expected() {
    return "BINARY (a Base64 string)";
  }
}
