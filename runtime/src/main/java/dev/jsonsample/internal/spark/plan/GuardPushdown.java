package dev.jsonsample.internal.spark.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Or;
import org.apache.spark.sql.catalyst.optimizer.UnwrapCastInBinaryComparison;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.SchemaPruning;

/**
 * Keeps pruning and pushdown working through the expressions that bind a source. It changes no
 * result: it simplifies the way to nested fields, and adds to a filter what the filter implies.
 * Beside {@code guard(id) = 5}, which no source understands, it puts {@code id = 5 OR id IS NULL},
 * which lets through each row that would pass the filter or fail the guard.
 */
public final class GuardPushdown extends Rule<LogicalPlan> {
  private static final GuardPushdown RULE = new GuardPushdown();

  private GuardPushdown() {}

  public static void install(SparkSession spark) {
    OptimizerRules.addOnce(spark, RULE);
  }

  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    if (!isScan(plan)) {
      return plan.mapChildren(this::apply);
    }
    LogicalPlan rewritten = rewrite(plan);
    return rewritten.fastEquals(plan) ? plan : SchemaPruning.apply(rewritten);
  }

  private static boolean isScan(LogicalPlan plan) {
    if (plan instanceof Project) {
      return isScan(((Project) plan).child());
    }
    return plan instanceof Filter
        ? isScan(((Filter) plan).child())
        : plan instanceof LogicalRelation;
  }

  private static LogicalPlan rewrite(LogicalPlan scan) {
    if (scan instanceof LogicalRelation) {
      return scan;
    }
    LogicalPlan node =
        scan.mapChildren(GuardPushdown::rewrite).mapExpressions(NullChecks::simplify);
    return node instanceof Filter ? withImplied((Filter) node) : node;
  }

  private static Filter withImplied(Filter filter) {
    List<Expression> conjuncts = new ArrayList<>();
    addConjuncts(filter.condition(), conjuncts);
    Expression condition = filter.condition();
    for (Expression conjunct : List.copyOf(conjuncts)) {
      List<Expression> implied = new ArrayList<>();
      addConjuncts(impliedBy(conjunct, filter.child()), implied);
      for (Expression addition : implied) {
        if (addition.deterministic() && conjuncts.stream().noneMatch(addition::semanticEquals)) {
          conjuncts.add(addition);
          condition = new And(condition, addition);
        }
      }
    }
    return new Filter(condition, filter.child());
  }

  private static void addConjuncts(Expression condition, List<Expression> conjuncts) {
    if (condition instanceof And) {
      addConjuncts(((And) condition).left(), conjuncts);
      addConjuncts(((And) condition).right(), conjuncts);
    } else {
      conjuncts.add(condition);
    }
  }

  private static Expression impliedBy(Expression conjunct, LogicalPlan source) {
    Set<Expression> guarded = new LinkedHashSet<>();
    Expression implied = NullChecks.simplify(withoutGuards(NullChecks.peel(conjunct), guarded));
    for (Expression value : guarded) {
      implied = new Or(implied, new IsNull(value));
    }
    return ((Filter) UnwrapCastInBinaryComparison.apply(new Filter(implied, source))).condition();
  }

  private static Expression withoutGuards(Expression expression, Set<Expression> guarded) {
    Expression node = expression.mapChildren(child -> withoutGuards(child, guarded));
    Expression value = Guards.guardedBy(node);
    if (value == null) {
      return node;
    }
    guarded.add(value);
    return value;
  }
}
