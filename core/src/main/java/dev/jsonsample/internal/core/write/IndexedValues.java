package dev.jsonsample.internal.core.write;

import dev.jsonsample.internal.core.schema.Decimal;
import java.math.BigDecimal;

/**
 * The values that an encoder writes, by index: the fields of a struct in the schema's order, the
 * elements of an array, or a map's keys or values. Spark's rows and generated objects both come
 * through here, and so give the same text.
 *
 * <p>An encoder calls only the getter of the schema's type, and only for a value that is not null.
 * It is done with a struct, an array or a map before it asks for the next value beside it, so an
 * implementation may reuse what it returns. A getter may throw a {@link WriteException}.
 */
public interface IndexedValues {
  /** The number of elements, keys or values. An encoder never asks a struct. */
  int size();

  boolean isNull(int index);

  boolean getBoolean(int index);

  byte getByte(int index);

  short getShort(int index);

  int getInt(int index);

  long getLong(int index);

  float getFloat(int index);

  double getDouble(int index);

  /** The value at any scale. The encoder checks that the type holds it. */
  BigDecimal getDecimal(int index, Decimal type);

  /** A DATE, as days since 1970. */
  long getDays(int index);

  /** A TIMESTAMP or TIMESTAMP_NTZ, as microseconds since 1970. */
  long getMicros(int index);

  /** Appends a STRING in UTF-8, with no quotes or escapes. */
  void appendText(int index, OutputBuffer out);

  /** Writes a STRING as a JSON string, at an index of the buffer, and returns where it ends. */
  int writeJsonString(int index, OutputBuffer out, int at);

  byte[] getBinary(int index);

  /** The first of a VARIANT's two byte strings. */
  byte[] getVariantValue(int index);

  byte[] getVariantMetadata(int index);

  IndexedValues getStruct(int index, int fieldCount);

  IndexedValues getArray(int index);

  /** A map's keys, which are STRINGs. They are in use together with its values. */
  IndexedValues getMapKeys(int index);

  /** A map's values, in the order of its keys. */
  IndexedValues getMapValues(int index);
}
