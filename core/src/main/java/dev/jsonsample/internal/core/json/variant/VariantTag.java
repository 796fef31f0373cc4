package dev.jsonsample.internal.core.json.variant;

import java.util.EnumSet;
import java.util.List;

/** What the first byte of a value in a variant says that it is. */
public enum VariantTag {
  // The primitive types, in the order of their ids, each with the bytes that follow that byte.
  NULL(0),
  TRUE(0),
  FALSE(0),
  INT8(1),
  INT16(2),
  INT32(4),
  INT64(8),
  DOUBLE(8),
  DECIMAL4(1 + 4),
  DECIMAL8(1 + 8),
  DECIMAL16(1 + 16),
  DATE(4),
  TIMESTAMP(8),
  TIMESTAMP_NTZ(8),
  FLOAT(4),
  BINARY(4),
  STRING(4),

  UUID(16),
  SHORT_STRING(0),
  OBJECT(0),
  ARRAY(0),
  /** A primitive type that Spark lacks. */
  UNKNOWN(0);

  private static final int UUID_ID = 20;
  private static final List<VariantTag> BY_ID = List.copyOf(EnumSet.range(NULL, STRING));

  /** For BINARY and STRING, the width of the length that precedes the content. */
  final int width;

  VariantTag(int width) {
    this.width = width;
  }

  /** The low two bits give the kind. For a primitive, the other six are its id. */
  static VariantTag of(byte header) {
    int kind = header & 3;
    if (kind != 0) {
      return kind == 1 ? SHORT_STRING : kind == 2 ? OBJECT : ARRAY;
    }
    int id = Byte.toUnsignedInt(header) >> 2;
    return id < BY_ID.size() ? BY_ID.get(id) : id == UUID_ID ? UUID : UNKNOWN;
  }
}
