package dev.jsonsample.internal.spark.filter;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/** A condition that each row of a scan must meet, as it is sent to the tasks. Immutable. */
public final class ScanFilter implements Serializable {
  private static final long serialVersionUID = 1;

  final Expression condition;

  @SuppressWarnings("serial") // List.copyOf gives a serializable list.
  final List<List<String>> fields;

  /**
   * Takes a condition that is bound to a flat row of fields.
   *
   * @param fields for each position in that row, the column names that lead to its field
   */
  public ScanFilter(Expression condition, List<List<String>> fields) {
    this.condition = condition;
    this.fields = List.copyOf(fields);
  }

  /** Whether a condition can use a value of this type. Of any other it can only test for null. */
  public static boolean canRead(DataType type) {
    return CatalystValues.converterTo(type) != null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScanFilter
        && condition.equals(((ScanFilter) other).condition)
        && fields.equals(((ScanFilter) other).fields);
  }

  @Override
  public int hashCode() {
    return Objects.hash(condition, fields);
  }

  /** How a query plan shows it. */
  @Override
  public String toString() {
    return fields.stream().map(names -> String.join(".", names)).collect(joining(", "));
  }
}
