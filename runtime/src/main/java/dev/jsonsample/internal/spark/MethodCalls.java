package dev.jsonsample.internal.spark;

import static java.util.stream.Collectors.toList;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.TryEval;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;

/**
 * Builds columns that call a Java method on Spark's internal values. A UDF would convert each
 * result from a {@code Row}.
 */
public final class MethodCalls {
  private static final String SPARK_4_CONVERSIONS = "org.apache.spark.sql.classic.ExpressionUtils";
  private static final String SPARK_4_CONVERTER =
      "org.apache.spark.sql.classic.ColumnNodeToExpressionConverter";

  private MethodCalls() {}

  /**
   * The result of {@code target.method(arguments)}, or null where an argument is null. Spark takes
   * two calls for the same if their targets are equal.
   */
  public static Column call(
      Serializable target, String method, DataType result, Column... arguments) {
    List<Expression> values =
        Arrays.stream(arguments).map(MethodCalls::expressionOf).collect(toList());
    return columnOf(invoke(Literal.fromObject(target), method, result, values));
  }

  /** The same on expressions. It is also null where the target is. */
  public static Expression invoke(
      Expression target, String method, DataType result, List<Expression> arguments) {
    return SparkInternals.construct(
        Invoke.class,
        target,
        method,
        result,
        Scala.list(arguments),
        /* methodInputTypes */ Scala.list(List.of()),
        /* propagateNull */ true,
        /* returnNullable */ true,
        /* isDeterministic */ true);
  }

  /** The value, or null where it would fail. */
  static Column orNull(Column value) {
    return columnOf(new TryEval(expressionOf(value)));
  }

  /** The column as the analyzer takes it. On Spark 4, no part of it is left in a wrapper. */
  public static Expression catalystOf(Column column) {
    return SparkVersion.isSpark3()
        ? column.expr()
        : (Expression)
            SparkInternals.call(
                SparkInternals.singleton(SPARK_4_CONVERTER),
                "apply",
                SparkInternals.call(column, "node"));
  }

  static Expression expressionOf(Column column) {
    return SparkVersion.isSpark3() ? column.expr() : (Expression) onSpark4("expression", column);
  }

  public static Column columnOf(Expression expression) {
    return SparkVersion.isSpark3()
        ? new Column(expression)
        : (Column) onSpark4("column", expression);
  }

  private static Object onSpark4(String conversion, Object argument) {
    return SparkInternals.call(SparkInternals.singleton(SPARK_4_CONVERSIONS), conversion, argument);
  }
}
