package dev.jsonsample.internal.bind;

import static dev.jsonsample.internal.core.value.FloatingPoint.MAX_EXACT_INTEGER;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.apache.spark.sql.functions.to_json;
import static org.apache.spark.sql.functions.when;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalPrinter;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ScalarText;
import dev.jsonsample.internal.spark.CallTarget;
import dev.jsonsample.internal.spark.MethodCalls;
import dev.jsonsample.internal.spark.plan.Guards;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Reads values that were stored before a growing sample widened their field, where no cast is
 * {@linkplain Widening safe}: integers that became DOUBLE, and anything that became STRING.
 */
public final class OlderTypes {

  private static final Map<DataType, Scalar> PRINTED =
      Map.of(
          DataTypes.FloatType, Scalar.FLOAT,
          DataTypes.DoubleType, Scalar.DOUBLE,
          DataTypes.DateType, Scalar.DATE,
          DataTypes.TimestampType, Scalar.TIMESTAMP,
          DataTypes.TimestampNTZType, Scalar.TIMESTAMP_NTZ);

  /** By default, Spark's JSON cuts times to milliseconds. */
  private static final Map<String, String> WHOLE_TIMES =
      Map.of(
          "timeZone", "UTC",
          "timestampFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX",
          "timestampNTZFormat", "yyyy-MM-dd'T'HH:mm:ss.SSSSSS");

  private OlderTypes() {}

  /** Whether a sample can have grown from the stored type to the wanted one in these ways. */
  static boolean applies(DataType from, Type to) {
    if (to == Scalar.DOUBLE) {
      return from instanceof IntegralType
          || (from instanceof DecimalType && ((DecimalType) from).scale() == 0);
    }
    return to == Scalar.STRING
        && (from instanceof NumericType
            || from instanceof BooleanType
            || PRINTED.containsKey(from)
            || isContainer(from));
  }

  /** Whether it is the type of an object that the samples showed only as empty. */
  static boolean isEmptyObjectType(DataType type) {
    return type instanceof MapType
        && ((MapType) type).keyType() instanceof StringType
        && ((MapType) type).valueType() instanceof StringType;
  }

  /** The value as the wanted type. The query fails at a value that would change. */
  static Column widen(Column value, FieldPath path, DataType from, Type to) {
    if (to == Scalar.DOUBLE) {
      Column digits = value.cast(DataTypes.StringType);
      return when(
              value.between(-MAX_EXACT_INTEGER, MAX_EXACT_INTEGER),
              value.cast(DataTypes.DoubleType))
          .otherwise(MethodCalls.call(new ExactDouble(path), "of", DataTypes.DoubleType, digits));
    }
    if (isContainer(from)) {
      return to_json(value, WHOLE_TIMES);
    }
    if (from instanceof DecimalType) {
      Column digits = value.cast(DataTypes.StringType);
      return MethodCalls.call(new PlainDecimal(), "of", DataTypes.BinaryType, digits)
          .cast(DataTypes.StringType);
    }
    Scalar printed = PRINTED.get(from);
    Column text =
        printed == null
            ? value
            : MethodCalls.call(
                new StoredText(printed),
                printed.isTemporal() ? "ofTime" : "ofNumber",
                DataTypes.BinaryType,
                value);
    return text.cast(DataTypes.StringType);
  }

  private static boolean isContainer(DataType type) {
    return type instanceof StructType || type instanceof ArrayType || type instanceof MapType;
  }

  /** Converts an integer beyond 2^53. Public for the code that Spark generates. */
  public static final class ExactDouble extends CallTarget {
    private static final long serialVersionUID = 1;

    private final FieldPath path;

    ExactDouble(FieldPath path) {
      super(path, "exact " + path);
      this.path = path;
    }

    /** The digits are text, in Spark's class for it. */
    public Object of(Object digits) {
      BigDecimal integer = new BigDecimal(digits.toString());
      double nearest = integer.doubleValue();
      if (new BigDecimal(nearest).compareTo(integer) != 0) {
        throw new BadRecordException(
            String.format(
                "%s%s is the stored integer %s, which DOUBLE would round. To keep every digit, hint"
                    + " it as DECIMAL(38,9) or STRING.",
                Guards.currentFile(), path, digits));
      }
      return nearest;
    }
  }

  /**
   * Drops the exponent that Spark's cast gives a small decimal, unless ANSI mode is on. Public for
   * the code that Spark generates.
   */
  public static final class PlainDecimal extends CallTarget {
    private static final long serialVersionUID = 1;

    PlainDecimal() {
      super(PlainDecimal.class, "plain decimal");
    }

    /** The digits are text, in Spark's class for it. */
    public Object of(Object digits) {
      return new BigDecimal(digits.toString()).toPlainString().getBytes(US_ASCII);
    }
  }

  /**
   * Prints a number or a time as JSON has it, where Spark's cast would depend on the JVM or the
   * session's time zone. Public for the code that Spark generates.
   */
  public static final class StoredText extends CallTarget {
    private static final long serialVersionUID = 1;

    private final Scalar type;
    private transient @Nullable OutputBuffer buffer;
    private transient @Nullable TemporalPrinter times;

    StoredText(Scalar type) {
      super(type, "text of " + type);
      this.type = type;
    }

    // Each task has its own copy, but a driver's threads can share one over local rows.
    public synchronized Object ofNumber(double value) {
      OutputBuffer out = buffer();
      if (type == Scalar.FLOAT) {
        ScalarText.appendFloat((float) value, out);
      } else {
        ScalarText.appendDouble(value, out);
      }
      return out.cut(0);
    }

    public synchronized Object ofTime(long value) {
      if (times == null) {
        times = new TemporalPrinter(type, FieldRules.NONE, ZoneOffset.UTC);
      }
      OutputBuffer out = buffer();
      ScalarText.appendTime(value, times, out);
      return out.cut(0);
    }

    private OutputBuffer buffer() {
      if (buffer == null) {
        buffer = new OutputBuffer();
      }
      return buffer;
    }
  }
}
