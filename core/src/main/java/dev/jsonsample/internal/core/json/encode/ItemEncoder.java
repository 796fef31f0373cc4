package dev.jsonsample.internal.core.json.encode;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ScalarText;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Encodes one item of a container: a member of a struct, or each element of an array. Every item is
 * written after a comma, which spares a test for the first; {@link #enclose} replaces that one's.
 *
 * <p>A method writes at an index of the buffer and returns the index after its text, so that a loop
 * over items keeps its position in a register. That index may lack the buffer's slack after it:
 * only {@link #writePrefix} promises that, and so each value must follow a call of it.
 */
public final class ItemEncoder {
  /** The commonest kinds of value, which rows and objects have fast paths for, and the rest. */
  public enum ItemKind {
    STRING,
    /** One that is not quoted. */
    BIGINT,
    STRUCT,
    /** One whose elements are not {@link #OTHER}. */
    ARRAY,
    OTHER
  }

  static final byte[] NULL = "null".getBytes(US_ASCII);

  public final ItemKind kind;

  /** For a member, its place among the struct's fields. */
  public final int index;

  /** A STRUCT's members, or an ARRAY's one element. */
  public final ItemEncoder[] items;

  /** The general encoder of the value, whatever its kind. */
  public final ValueEncoder value;

  /** Null for an element. */
  private final @Nullable Field field;

  private final boolean writesNull;

  /** The text {@code ,"key":}, or the comma alone. */
  private final byte[] prefix;

  // A short prefix again, as whole words that take no further load to reach.
  private final int prefixLength;
  private final long word0;
  private final long word1;
  private final long word2;

  static ItemEncoder member(Field field, int index, ValueEncoder value, boolean writesNull) {
    return new ItemEncoder(
        field, index, "," + JsonText.quote(field.key()) + ":", value, writesNull);
  }

  /** A field of a record that is written as an array. */
  static ItemEncoder position(Field field, int index, ValueEncoder value) {
    return new ItemEncoder(field, index, ",", value, true);
  }

  /** A null element is written, so that no element shifts. */
  static ItemEncoder element(ValueEncoder value) {
    return new ItemEncoder(null, 0, ",", value, true);
  }

  private ItemEncoder(
      @Nullable Field field, int index, String prefix, ValueEncoder value, boolean writesNull) {
    this.field = field;
    this.index = index;
    this.value = value;
    this.writesNull = writesNull;
    this.prefix = prefix.getBytes(UTF_8);
    this.prefixLength = this.prefix.length;
    byte[] words = Arrays.copyOf(this.prefix, OutputBuffer.SHORT_COPY);
    this.word0 = Swar.get(words, 0);
    this.word1 = Swar.get(words, 8);
    this.word2 = Swar.get(words, 16);
    if (value instanceof StructEncoder) {
      kind = ItemKind.STRUCT;
      items = ((StructEncoder) value).members;
    } else if (value instanceof ArrayEncoder) {
      items = new ItemEncoder[] {((ArrayEncoder) value).element};
      kind = items[0].kind == ItemKind.OTHER ? ItemKind.OTHER : ItemKind.ARRAY;
    } else {
      kind =
          value == Quoting.STRING
              ? ItemKind.STRING
              : value == ScalarText.BIGINT ? ItemKind.BIGINT : ItemKind.OTHER;
      items = new ItemEncoder[0];
    }
  }

  /** Writes the item from a value of any kind, or from null. */
  public int write(IndexedValues values, int position, OutputBuffer out, int at) {
    if (values.isNull(position)) {
      return writeNull(out, at);
    }
    int start = writePrefix(out, at);
    try {
      if (kind == ItemKind.STRING) { // `value.encode` has too many targets to be inlined.
        return values.writeJsonString(position, out, start);
      }
      out.setSize(start);
      value.encode(values, position, out);
      return out.size();
    } catch (WriteException e) {
      throw underKey(e);
    }
  }

  /** Writes what comes before the value, and leaves the buffer's slack free after it. */
  public int writePrefix(OutputBuffer out, int at) {
    long end = (long) at + prefixLength;
    byte[] target = out.roomAt(end);
    if (prefixLength <= OutputBuffer.SHORT_COPY) {
      Swar.put(target, at, word0);
      Swar.put(target, at + 8L, word1);
      Swar.put(target, at + 16L, word2);
    } else {
      System.arraycopy(prefix, 0, target, at, prefixLength);
    }
    return (int) end;
  }

  /** Writes the item as null, or leaves it out. */
  public int writeNull(OutputBuffer out, int at) {
    if (field != null && field.required()) {
      throw WriteException.requiredNull().under(field.key());
    }
    if (!writesNull) {
      return at;
    }
    out.setSize(writePrefix(out, at));
    out.append(NULL);
    return out.size();
  }

  /** Adds a member's key to the path of a failure in its value. An array's loop adds the index. */
  public WriteException underKey(WriteException failure) {
    return field == null ? failure : failure.under(field.key());
  }

  /** Puts the items between two indexes in brackets. */
  public static int enclose(char open, char close, OutputBuffer out, int start, int end) {
    int last = Math.max(end, start + 1);
    byte[] target = out.roomAt(last);
    target[start] = (byte) open;
    target[last] = (byte) close;
    return last + 1;
  }
}
