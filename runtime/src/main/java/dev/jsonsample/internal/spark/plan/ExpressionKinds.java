package dev.jsonsample.internal.spark.plan;

import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Abs;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.ArrayContains;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BinaryArithmetic;
import org.apache.spark.sql.catalyst.expressions.BinaryComparison;
import org.apache.spark.sql.catalyst.expressions.CaseWhen;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Coalesce;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetArrayStructFields;
import org.apache.spark.sql.catalyst.expressions.GetDateField;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.GetTimeField;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.In;
import org.apache.spark.sql.catalyst.expressions.InSet;
import org.apache.spark.sql.catalyst.expressions.IsNaN;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Length;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Lower;
import org.apache.spark.sql.catalyst.expressions.Not;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.expressions.Size;
import org.apache.spark.sql.catalyst.expressions.StringPredicate;
import org.apache.spark.sql.catalyst.expressions.Substring;
import org.apache.spark.sql.catalyst.expressions.UnaryMinus;
import org.apache.spark.sql.catalyst.expressions.Upper;

/** What {@link ScanFilterBuilder} knows of Spark's expressions. It takes no other on trust. */
final class ExpressionKinds {
  private static final List<Class<?>> CHEAP_AND_HARMLESS =
      List.of(
          Literal.class,
          And.class,
          Or.class,
          Not.class,
          BinaryComparison.class,
          In.class,
          InSet.class,
          IsNull.class,
          IsNotNull.class,
          IsNaN.class,
          StringPredicate.class,
          Coalesce.class,
          If.class,
          CaseWhen.class,
          Length.class,
          Lower.class,
          Upper.class,
          Substring.class,
          GetDateField.class,
          GetTimeField.class);

  /** In ANSI mode these fail for some values. */
  private static final List<Class<?>> CHEAP =
      List.of(Cast.class, BinaryArithmetic.class, UnaryMinus.class, Abs.class);

  private static final List<Class<?>> HARMLESS =
      List.of(
          Attribute.class,
          GetStructField.class,
          GetArrayStructFields.class,
          ArrayContains.class,
          Size.class);

  private ExpressionKinds() {}

  /** Whether the node, its operands aside, costs less than a row and may be evaluated twice. */
  static boolean isCheap(Expression node) {
    return isAny(node, CHEAP_AND_HARMLESS) || isAny(node, CHEAP);
  }

  /** Whether the whole expression cannot fail and has no effect, so nobody sees if it runs. */
  static boolean isHarmless(Expression expression) {
    return (isAny(expression, CHEAP_AND_HARMLESS) || isAny(expression, HARMLESS))
        && Expressions.childrenOf(expression).stream().allMatch(ExpressionKinds::isHarmless);
  }

  private static boolean isAny(Expression node, List<Class<?>> kinds) {
    return kinds.stream().anyMatch(kind -> kind.isInstance(node));
  }
}
