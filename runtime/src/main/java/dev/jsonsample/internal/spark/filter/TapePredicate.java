package dev.jsonsample.internal.spark.filter;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.decode.TapeField;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.filter.CatalystValues.Converter;
import java.util.Objects;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BasePredicate;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.Predicate$;
import org.jspecify.annotations.Nullable;

/** A {@link ScanFilter} as Spark compiles it, over the fields of the record on a tape. */
final class TapePredicate {
  /** Stands for a value of which the condition asks only whether it is null. */
  private static final Converter NOT_NULL = (tape, word) -> true;

  private final Tape tape;
  private final TapeField[] fields;
  private final Converter[] converters;
  private final @Nullable Object[] values;
  private final InternalRow row;
  private final BasePredicate predicate;

  /** The tape has the filter's fields, because Spark needs them for its own filter. */
  TapePredicate(ScanFilter filter, Tape tape) {
    this.tape = tape;
    this.fields = new TapeField[filter.fields.size()];
    this.converters = new Converter[fields.length];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = TapeField.find(tape, filter.fields.get(i), Field::column).orElseThrow();
      converters[i] =
          Objects.requireNonNullElse(
              CatalystValues.converterTo(SparkTypes.columnTypeOf(fields[i].type())), NOT_NULL);
    }
    this.values = new Object[fields.length];
    this.row = new GenericInternalRow(values);
    this.predicate = Predicate$.MODULE$.create(filter.condition);
    predicate.initialize(/* partitionIndex= */ 0);
  }

  /** Whether Spark's filter would pass the current record, or fail the query at it. */
  boolean test() {
    for (int i = 0; i < fields.length; i++) {
      values[i] = fields[i].load() ? converters[i].convert(tape, fields[i].word()) : null;
    }
    try {
      return predicate.eval(row);
    } catch (Exception failure) {
      // Such as an ANSI cast. Spark's filter raises it, where ignoreCorruptFiles cannot hide it.
      return true;
    }
  }
}
