package dev.jsonsample.internal.spark.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.spark.VariantColumns;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.DateTimeUtils;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;

/**
 * The codec of each {@code Scalar}, under the same name. Each has a class of its own, so that the
 * JIT can inline it where a field has that type.
 */
enum ScalarCodec implements ValueCodec {
  BOOLEAN {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getBoolean(ordinal);
    }
  },
  TINYINT {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getByte(ordinal);
    }
  },
  SMALLINT {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getShort(ordinal);
    }
  },
  INT {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getInt(ordinal);
    }
  },
  BIGINT {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getLong(ordinal);
    }
  },
  FLOAT {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getFloat(ordinal);
    }
  },
  DOUBLE {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getDouble(ordinal);
    }
  },
  BINARY {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return input.getBinary(ordinal);
    }
  },
  STRING {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return decode(input.getUTF8String(ordinal));
    }

    @Override
    public Object write(Object value) {
      return UTF8String.fromString((String) value);
    }
  },
  DATE {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return DateTimeUtils.daysToLocalDate(input.getInt(ordinal));
    }

    @Override
    public Object write(Object value) {
      return DateTimeUtils.localDateToDays((LocalDate) value);
    }
  },
  TIMESTAMP {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return DateTimeUtils.microsToInstant(input.getLong(ordinal));
    }

    @Override
    public Object write(Object value) {
      return DateTimeUtils.instantToMicros((Instant) value);
    }
  },
  TIMESTAMP_NTZ {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return DateTimeUtils.microsToLocalDateTime(input.getLong(ordinal));
    }

    @Override
    public Object write(Object value) {
      return DateTimeUtils.localDateTimeToMicros((LocalDateTime) value);
    }
  },
  VARIANT {
    @Override
    public Object read(SpecializedGetters input, int ordinal) {
      return VariantColumns.get(input, ordinal);
    }
  };

  @Override
  public Object write(Object value) {
    return value;
  }

  /** {@code UTF8String.toString} would first copy the bytes out of their row. */
  private static String decode(UTF8String text) {
    if (!(text.getBaseObject() instanceof byte[])) {
      return text.toString();
    }
    int start = (int) (text.getBaseOffset() - Platform.BYTE_ARRAY_OFFSET);
    return new String((byte[]) text.getBaseObject(), start, text.numBytes(), UTF_8);
  }
}
