package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.spark.CallTarget;
import java.math.BigDecimal;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.CheckOverflow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.jspecify.annotations.Nullable;

/** The codec of a DECIMAL, as a {@code BigDecimal}. Writing rounds half up to the type's scale. */
final class DecimalCodec extends CallTarget implements ValueCodec {
  private static final long serialVersionUID = 1;

  private final DecimalType type;

  DecimalCodec(DecimalType type) {
    super(type, type.sql());
    this.type = type;
  }

  @Override
  public Object read(SpecializedGetters input, int ordinal) {
    return input.getDecimal(ordinal, type.precision(), type.scale()).toJavaBigDecimal();
  }

  @Override
  public @Nullable Object write(Object value) {
    Decimal decimal = Decimal.apply((BigDecimal) value);
    if (decimal.changePrecision(type.precision(), type.scale())) {
      return decimal;
    }
    // It has too many digits. Spark's own check then gives null, or in ANSI mode its error.
    boolean nullOnOverflow = !SQLConf.get().ansiEnabled();
    return new CheckOverflow(new Literal(decimal, type), type, nullOnOverflow)
        .eval(InternalRow.empty());
  }
}
