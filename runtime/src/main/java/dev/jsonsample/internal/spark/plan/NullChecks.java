package dev.jsonsample.internal.spark.plan;

import java.util.HashSet;
import java.util.Set;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.CreateNamedStruct;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.If;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;

/**
 * Lets {@link GuardPushdown} see through the null checks into which Spark expands the {@code
 * withField} calls of binding: {@code if (s is null) null else struct(...)}. Spark itself does so
 * for one level only, and leaves the null check behind.
 *
 * <p>A check is ours if it tests a stored struct with a field that one of the {@link Guards} is
 * around. A user sees only the converted struct, and so cannot write such a test.
 */
final class NullChecks {
  /** The stored structs that we convert, in canonical form. */
  private final Set<Expression> converted = new HashSet<>();

  private boolean hasGuard;

  /** Finds our checks in one expression. */
  NullChecks(Expression expression) {
    findGuards(expression);
  }

  private void findGuards(Expression node) {
    Expression stored = Guards.subjectOf(node);
    hasGuard |= stored != null;
    while (stored instanceof GetStructField) {
      stored = ((GetStructField) stored).child();
      converted.add(stored.canonicalized());
    }
    Expressions.childrenOf(node).forEach(this::findGuards);
  }

  /** Whether binding made any part of the expression. */
  boolean hasGuard() {
    return hasGuard;
  }

  /** An equal expression with no markers, in which each field comes straight from its source. */
  Expression simplify(Expression expression) {
    Expression node = expression.mapChildren(this::simplify);
    Expression marked = Guards.markedBy(node);
    if (marked != null) {
      return marked;
    }
    if (node instanceof GetStructField && givesNull(((GetStructField) node).child())) {
      return fieldOf((GetStructField) node);
    }
    return givesNull(node) ? withoutNeedlessCheck((If) node) : node;
  }

  /** What must hold for the condition to be true, without our checks around it. */
  Expression peel(Expression condition) {
    if (isOurs(condition)) {
      Object ifNull = ((Literal) ((If) condition).trueValue()).value();
      if (ifNull == null || ifNull.equals(false)) {
        return peel(((If) condition).falseValue());
      }
    }
    return condition;
  }

  private Expression fieldOf(GetStructField field) {
    Expression struct = field.child();
    if (struct instanceof CreateNamedStruct) {
      return Expressions.childrenOf(struct).get(2 * field.ordinal() + 1); // Name, value, name...
    }
    if (!givesNull(struct)) {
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

  /** Whether it is a check of ours that gives null for a null struct. */
  private boolean givesNull(Expression node) {
    return isOurs(node) && ((Literal) ((If) node).trueValue()).value() == null;
  }

  private boolean isOurs(Expression node) {
    if (!(node instanceof If)) {
      return false;
    }
    Expression test = ((If) node).predicate();
    return test instanceof IsNull
        && ((If) node).trueValue() instanceof Literal
        && converted.contains(((IsNull) test).child().canonicalized());
  }
}
