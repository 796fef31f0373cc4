package dev.jsonsample.internal.core.json.encode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Swar;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;
import java.util.Arrays;
import java.util.List;

/** Encodes a STRUCT as a JSON object, or a positional record as an array. */
final class StructEncoder implements ValueEncoder {
  private final int fieldCount;
  private final MemberEncoder[] members;

  StructEncoder(int fieldCount, List<MemberEncoder> members) {
    this.fieldCount = fieldCount;
    this.members = members.toArray(new MemberEncoder[0]);
  }

  @Override
  public void encode(IndexedValues values, int index, OutputBuffer out) {
    encodeObject(values.getStruct(index, fieldCount), out);
  }

  void encodeObject(IndexedValues fields, OutputBuffer out) {
    int start = out.size();
    for (MemberEncoder member : members) {
      boolean isNull = member.isNull(fields);
      if (!isNull || member.writesNull) {
        member.appendKey(out);
        member.appendValue(fields, isNull, out);
      }
    }
    enclose('{', '}', start, out);
  }

  void encodeArray(IndexedValues fields, OutputBuffer out) {
    int start = out.size();
    for (MemberEncoder member : members) {
      out.append(',');
      member.appendValue(fields, member.isNull(fields), out);
    }
    enclose('[', ']', start, out);
  }

  /**
   * Each item from {@code start} on was written after a comma, which spares a test for the first.
   * The opening bracket takes the place of that one's comma.
   */
  static void enclose(char open, char close, int start, OutputBuffer out) {
    if (out.size() == start) {
      out.append(open);
    } else {
      out.bytes()[start] = (byte) open;
    }
    out.append(close);
  }

  /** Encodes one field. */
  static final class MemberEncoder {
    private final String key;
    private final int index;
    private final ValueEncoder value;
    private final boolean isString;
    private final boolean required;
    private final boolean writesNull;

    /** The text {@code ,"key":}, padded so that a short one is copied as whole words. */
    private final byte[] prefix;

    private final int prefixLength;

    // The start of the prefix again, where it takes no further load to reach.
    private final long word0;
    private final long word1;
    private final long word2;

    MemberEncoder(Field field, int index, ValueEncoder value, boolean writesNull) {
      this.key = field.key();
      this.index = index;
      this.value = value;
      this.isString = field.type() == Scalar.STRING;
      this.required = field.required();
      this.writesNull = writesNull;
      byte[] text = ("," + JsonText.quote(key) + ":").getBytes(UTF_8);
      this.prefixLength = text.length;
      this.prefix = Arrays.copyOf(text, Math.max(text.length, OutputBuffer.SHORT_COPY));
      this.word0 = Swar.get(prefix, 0);
      this.word1 = Swar.get(prefix, 8);
      this.word2 = Swar.get(prefix, 16);
    }

    private boolean isNull(IndexedValues fields) {
      boolean isNull = fields.isNull(index);
      if (isNull && required) {
        throw WriteException.requiredNull().under(key);
      }
      return isNull;
    }

    private void appendKey(OutputBuffer out) {
      if (prefixLength <= OutputBuffer.SHORT_COPY) {
        out.appendWords(word0, word1, word2, prefixLength);
      } else {
        out.append(prefix);
      }
    }

    private void appendValue(IndexedValues fields, boolean isNull, OutputBuffer out) {
      if (isNull) {
        out.append(ArrayEncoder.NULL);
        return;
      }
      try {
        if (isString) { // The commonest type is spared a call that the JIT cannot inline.
          Quoting.appendString(fields, index, out);
        } else {
          value.encode(fields, index, out);
        }
      } catch (WriteException e) {
        throw e.under(key);
      }
    }
  }
}
