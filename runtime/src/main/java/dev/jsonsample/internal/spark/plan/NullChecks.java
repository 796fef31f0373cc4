package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.spark.Scala;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.types.StructType;
import scala.collection.Iterable;

/**
 * Sees through what Spark makes of {@code withField}: {@code if (s is null) null else struct(...)}.
 * Spark itself does so for one level only, and leaves the null check behind.
 */
final class NullChecks {
  private NullChecks() {}

  /** An equal expression in which each field is taken straight from where it is stored. */
  static Expression simplify(Expression expression) {
    Expression node = expression.mapChildren(NullChecks::simplify);
    if (node instanceof GetStructField) {
      return fieldOf((GetStructField) node);
    }
    return givesNullForNullStruct(node) ? withoutNeedlessCheck((If) node) : node;
  }

  /** What must hold for the condition to be true, without the checks around it. */
  static Expression peel(Expression condition) {
    if (checksStruct(condition)) {
      Object ifNull = ((Literal) ((If) condition).trueValue()).value();
      if (ifNull == null || ifNull.equals(false)) {
        return peel(((If) condition).falseValue());
      }
    }
    return condition;
  }

  private static Expression fieldOf(GetStructField field) {
    Expression struct = field.child();
    if (struct instanceof CreateNamedStruct) {
      // The same as children(), whose return type differs between Scala versions.
      Iterable<?> namesAndValues = (Iterable<?>) struct.productElement(0);
      return (Expression) Scala.toJavaList(namesAndValues).get(2 * field.ordinal() + 1);
    }
    if (!givesNullForNullStruct(struct)) {
      return field;
    }
    If check = (If) struct;
    Expression value =
        fieldOf(new GetStructField(check.falseValue(), field.ordinal(), field.name()));
    return withoutNeedlessCheck(
        new If(check.predicate(), new Literal(null, value.dataType()), value));
  }

  private static Expression withoutNeedlessCheck(If check) {
    Expression struct = ((IsNull) check.predicate()).child();
    return isNullWith(check.falseValue(), struct) ? check.falseValue() : check;
  }

  /** Whether the value is a field of the struct, at any depth and perhaps cast. */
  private static boolean isNullWith(Expression value, Expression struct) {
    if (value instanceof Cast) {
      return isNullWith(((Cast) value).child(), struct);
    }
    return value.semanticEquals(struct)
        || (value instanceof GetStructField
            && isNullWith(((GetStructField) value).child(), struct));
  }

  private static boolean givesNullForNullStruct(Expression node) {
    return checksStruct(node) && ((Literal) ((If) node).trueValue()).value() == null;
  }

  private static boolean checksStruct(Expression node) {
    if (!(node instanceof If)) {
      return false;
    }
    Expression test = ((If) node).predicate();
    return test instanceof IsNull
        && ((IsNull) test).child().dataType() instanceof StructType
        && ((If) node).trueValue() instanceof Literal;
  }
}
