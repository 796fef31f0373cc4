package dev.jsonsample.internal.core.json.variant;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.UUID;

/** Reads the values in a variant's bytes. Each is known by its position; the outermost is at 0. */
public final class VariantView {
  private final byte[] value;
  private final byte[] metadata;

  public VariantView(byte[] value, byte[] metadata) {
    this.value = value;
    this.metadata = metadata;
  }

  public VariantTag typeAt(int at) {
    return VariantTag.of(value[at]);
  }

  /** An integer, the bits of a float or a double, or days or microseconds since 1970. */
  public long longAt(int at) {
    int unusedBits = Long.SIZE - Byte.SIZE * typeAt(at).width;
    return unsigned(value, at + 1, typeAt(at).width) << unusedBits >> unusedBits;
  }

  public BigDecimal decimalAt(int at) {
    byte[] bigEndian = new byte[typeAt(at).width - 1];
    for (int i = 0; i < bigEndian.length; i++) {
      bigEndian[i] = value[at + 1 + bigEndian.length - i];
    }
    return new BigDecimal(new BigInteger(bigEndian), value[at + 1]);
  }

  public UUID uuidAt(int at) {
    ByteBuffer bigEndian = ByteBuffer.wrap(value, at + 1, VariantTag.UUID.width);
    return new UUID(bigEndian.getLong(), bigEndian.getLong());
  }

  /** The content of a string or a binary. */
  public ByteBuffer bytesAt(int at) {
    int width = typeAt(at).width;
    int length = width == 0 ? (value[at] & 0xFF) >> 2 : (int) unsigned(value, at + 1, width);
    return ByteBuffer.wrap(value, at + 1 + width, length);
  }

  /**
   * The items of an array or an object, each with its position in the high half and its key's id in
   * the low. They are in the order of their positions, which is that of the JSON they came from.
   */
  public long[] itemsAt(int at) {
    int header = value[at];
    boolean isObject = typeAt(at) == VariantTag.OBJECT;
    int countWidth = (header & 1 << (isObject ? 6 : 4)) == 0 ? 1 : Integer.BYTES;
    int idWidth = isObject ? (header >> 4 & 3) + 1 : 0;
    int offsetWidth = (header >> 2 & 3) + 1;
    long[] items = new long[(int) unsigned(value, at + 1, countWidth)];
    int ids = at + 1 + countWidth;
    int offsets = ids + items.length * idWidth;
    int data = offsets + (items.length + 1) * offsetWidth;
    for (int i = 0; i < items.length; i++) {
      long position = data + unsigned(value, offsets + i * offsetWidth, offsetWidth);
      items[i] = position << Integer.SIZE | unsigned(value, ids + i * idWidth, idWidth);
    }
    Arrays.sort(items);
    return items;
  }

  public static int positionOf(long item) {
    return (int) (item >>> Integer.SIZE);
  }

  /** The key of an object's item, in UTF-8. {@link VariantDictionary#writeTo} has the layout. */
  public ByteBuffer keyOf(long item) {
    int width = (metadata[0] >> 6 & 3) + 1;
    int text = 1 + ((int) unsigned(metadata, 1, width) + 2) * width;
    int offset = 1 + ((int) item + 1) * width;
    int start = (int) unsigned(metadata, offset, width);
    int end = (int) unsigned(metadata, offset + width, width);
    return ByteBuffer.wrap(metadata, text + start, end - start);
  }

  private static long unsigned(byte[] littleEndian, int at, int width) {
    long number = 0;
    for (int i = width - 1; i >= 0; i--) {
      number = number << Byte.SIZE | Byte.toUnsignedLong(littleEndian[at + i]);
    }
    return number;
  }
}
