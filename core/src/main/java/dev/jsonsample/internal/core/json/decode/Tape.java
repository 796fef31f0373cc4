package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.Field;
import java.util.Arrays;
import java.util.List;

/**
 * The decoded values of one JSON record, as 64-bit words. Decoders fill it in the order of the
 * input, and a sink reads it in the order of the schema. It has no type tags: the sink walks {@link
 * #fields} beside it. Everything on it is valid until the next record is read.
 *
 * <p>A value that is not null is one word:
 *
 * <table>
 *   <caption>The word of each type</caption>
 *   <tr><td>BOOLEAN<td>0 or 1
 *   <tr><td>TINYINT to BIGINT<td>the number
 *   <tr><td>FLOAT, DOUBLE<td>the IEEE 754 bits
 *   <tr><td>DATE<td>days since 1970, in 32 bits
 *   <tr><td>TIMESTAMP, TIMESTAMP_NTZ<td>microseconds since 1970
 *   <tr><td>DECIMAL<td>the unscaled value; if {@link #isWideDecimal wide}, the span of the bytes
 *       that {@code BigInteger.toByteArray} gives for it
 *   <tr><td>STRING, BINARY<td>the {@link Spans span} of its bytes, UTF-8 for a STRING
 *   <tr><td>VARIANT<td>the span of its bytes, as a Spark row holds them
 *   <tr><td>STRUCT, ARRAY<td>its <i>entry</i>: the index in {@link #words} where its content starts
 *   <tr><td>MAP<td>the entries of two arrays, {@link #mapKeys} and {@link #mapValues}
 * </table>
 *
 * <p>A type of fewer than 64 bits takes the low bits, and the others are zero. The word of a null
 * is undefined. The content of a container is:
 *
 * <ul>
 *   <li><b>A struct:</b> a word for each field. Then two {@link #masksOf masks} for each 64 fields:
 *       the fields whose keys the object had, and those among them that are null or did not fit.
 *   <li><b>An array:</b> its length, then {@link #maskWords} words with a bit for each null, then a
 *       word for each element.
 * </ul>
 */
public final class Tape {
  /** Every unscaled value of this many digits fits a word. */
  private static final int MAX_NARROW_PRECISION = 18;

  /** The entry of the record itself. */
  public static final int RECORD = 0;

  private final JsonCursor in;
  private final List<Field> fields;
  private long[] words = new long[256];
  private int size;

  Tape(JsonCursor in, List<Field> fields) {
    this.in = in;
    this.fields = List.copyOf(fields);
  }

  /** The fields of the struct at {@link #RECORD}. */
  public List<Field> fields() {
    return fields;
  }

  /** The current array; growth replaces it. */
  public long[] words() {
    return words;
  }

  /** The array of each span that is not in the scratch buffer. */
  public byte[] input() {
    return in.bytes();
  }

  /** The array that a span lies in. It has {@link JsonCursor#PADDING} bytes after the span. */
  public byte[] bytesOf(long span) {
    return Spans.bytes(in, span);
  }

  public static boolean isWideDecimal(int precision) {
    return precision > MAX_NARROW_PRECISION;
  }

  /** The index of the two masks in which a struct's field has the bit {@code 1L << field}. */
  public static int masksOf(int entry, int fieldCount, int field) {
    return entry + fieldCount + 2 * (field >>> 6);
  }

  /** From the two masks at an index: a bit for each field that is not null. */
  public long presentFields(int masks) {
    return words[masks] & ~words[masks + 1];
  }

  /** How many words hold one bit for each of {@code count} things. */
  public static int maskWords(int count) {
    return (count + 63) >>> 6;
  }

  /** The entry of a map's keys, which are distinct strings. */
  public static int mapKeys(long map) {
    return (int) (map >>> 32);
  }

  public static int mapValues(long map) {
    return (int) map;
  }

  static long map(int keys, int values) {
    return (long) keys << 32 | values;
  }

  /** Adds a struct whose fields are all absent, and returns its entry. */
  public int addStruct(int fieldCount) {
    int maskCount = 2 * Math.max(1, maskWords(fieldCount));
    int entry = extend(fieldCount + maskCount);
    int masks = entry + fieldCount;
    words[masks] = 0;
    words[masks + 1] = 0;
    if (maskCount > 2) {
      Arrays.fill(words, masks, masks + maskCount, 0);
    }
    return entry;
  }

  /** Stores a field's word at an index, and sets its bit in the first of the two masks. */
  public void setField(int index, long word, int masks, long bit) {
    words[index] = word;
    words[masks] |= bit;
  }

  /** Sets a field's bit in both masks. */
  public void setNull(int masks, long bit) {
    words[masks] |= bit;
    words[masks + 1] |= bit;
  }

  void clear() {
    size = 0;
  }

  /** Adds {@code count} words, whose content is undefined, and returns where they start. */
  int extend(int count) {
    int start = size;
    size = start + count;
    if (size > words.length) {
      words = Arrays.copyOf(words, Math.max(size, words.length + words.length / 2));
    }
    return start;
  }
}
