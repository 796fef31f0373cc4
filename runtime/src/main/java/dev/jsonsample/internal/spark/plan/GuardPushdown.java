package dev.jsonsample.internal.spark.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.LambdaFunction;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.optimizer.UnwrapCastInBinaryComparison;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.SchemaPruning;
import org.jspecify.annotations.Nullable;

/**
 * An optimizer rule that keeps column pruning and filter pushdown working through {@link Guards}.
 * It changes no result, and no expression that holds no guard.
 *
 * <p>It simplifies access to nested fields, and adds to a filter what the filter implies. Beside
 * {@code guard(id) = 5}, which no source understands, it puts {@code id = 5 OR id IS NULL}, which
 * lets through each row that would pass the filter, and each null, at which the guard must fail.
 */
public final class GuardPushdown extends ScanRule {
  public static final GuardPushdown RULE = new GuardPushdown();

  private GuardPushdown() {
    super("Filters on required and widened fields run in Spark.");
  }

  @Override
  LogicalPlan applyTo(LogicalPlan scan, @Nullable HadoopFsRelation files) {
    if (ScanRebuilder.appliesTo(scan)) {
      LogicalPlan stricter = withImplied(scan);
      return stricter.fastEquals(scan) ? scan : ScanRebuilder.withFiltersOf(stricter, scan);
    }
    LogicalPlan rewritten = rewrite(scan);
    return rewritten.fastEquals(scan) ? scan : SchemaPruning.apply(rewritten);
  }

  /** Only adds to the filters, so that the plan still reads the same fields. */
  private static LogicalPlan withImplied(LogicalPlan scan) {
    LogicalPlan node = scan.mapChildren(GuardPushdown::withImplied);
    return node instanceof Filter ? with(impliedBy((Filter) node), (Filter) node) : node;
  }

  private static LogicalPlan rewrite(LogicalPlan scan) {
    LogicalPlan node = scan.mapChildren(GuardPushdown::rewrite);
    List<Expression> implied = node instanceof Filter ? impliedBy((Filter) node) : List.of();
    LogicalPlan simplified = node.mapExpressions(GuardPushdown::simplify);
    return implied.isEmpty() ? simplified : with(implied, (Filter) simplified);
  }

  private static Expression simplify(Expression expression) {
    NullChecks checks = new NullChecks(expression);
    return checks.hasGuard() ? checks.simplify(expression) : expression;
  }

  /** The additions come last, so that Spark evaluates the user's conditions as it would have. */
  private static Filter with(List<Expression> additions, Filter filter) {
    Expression condition = filter.condition();
    List<Expression> conjuncts = new ArrayList<>(Expressions.conjunctsOf(condition));
    for (Expression addition : additions) {
      if (addition.deterministic() && conjuncts.stream().noneMatch(addition::semanticEquals)) {
        conjuncts.add(addition);
        condition = new And(condition, addition);
      }
    }
    return new Filter(condition, filter.child());
  }

  private static List<Expression> impliedBy(Filter filter) {
    List<Expression> implied = new ArrayList<>();
    for (Expression conjunct : Expressions.conjunctsOf(filter.condition())) {
      NullChecks checks = new NullChecks(conjunct);
      if (checks.hasGuard()) {
        Filter pushable = new Filter(impliedBy(conjunct, checks), filter.child());
        Filter withoutCasts = (Filter) UnwrapCastInBinaryComparison.apply(pushable);
        implied.addAll(Expressions.conjunctsOf(withoutCasts.condition()));
      }
    }
    return implied;
  }

  private static Expression impliedBy(Expression conjunct, NullChecks checks) {
    Set<Expression> required = new LinkedHashSet<>();
    Expression implied =
        checks.simplify(withoutGuards(checks.peel(checks.simplify(conjunct)), required));
    for (Expression value : required) {
      implied = new Or(implied, new IsNull(value));
    }
    return implied;
  }

  /** A guard in a lambda stays, since its value cannot be tested outside that lambda. */
  private static Expression withoutGuards(Expression expression, Set<Expression> required) {
    if (expression instanceof LambdaFunction) {
      return expression;
    }
    Expression node = expression.mapChildren(child -> withoutGuards(child, required));
    Expression value = Guards.requiredBy(node);
    if (value == null) {
      return node;
    }
    required.add(value);
    return value;
  }
}
