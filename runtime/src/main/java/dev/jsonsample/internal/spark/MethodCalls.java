package dev.jsonsample.internal.spark;

import java.io.Serializable;
import java.util.List;
import org.apache.spark.package$;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;

/**
 * A column that calls a Java method on Spark's internal values. A UDF would convert each result
 * from a {@code Row}, and an expression class of our own could not serve two Scala versions.
 */
public final class MethodCalls {
  private static final String SPARK_4_CONVERSIONS = "org.apache.spark.sql.classic.ExpressionUtils";

  private MethodCalls() {}

  /** The result of {@code target.method(argument)}, or null where the argument is null. */
  public static Column call(Serializable target, String method, Column argument, DataType result) {
    boolean wrapsExpression = package$.MODULE$.SPARK_VERSION().startsWith("3.");
    Object input =
        wrapsExpression
            ? argument.expr()
            : SparkInternals.call(
                SparkInternals.singleton(SPARK_4_CONVERSIONS), "expression", argument);
    Expression call =
        SparkInternals.construct(
            Invoke.class,
            Literal.fromObject(target),
            method,
            result,
            Scala.list(List.of(input)),
            /* methodInputTypes */ Scala.list(List.of()),
            /* propagateNull */ true,
            /* returnNullable */ true,
            /* isDeterministic */ true);
    return wrapsExpression
        ? new Column(call)
        : (Column)
            SparkInternals.call(SparkInternals.singleton(SPARK_4_CONVERSIONS), "column", call);
  }
}
