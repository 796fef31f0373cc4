package dev.jsonsample.internal.spark.plan;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Expression;

/** Walks Catalyst expressions with only those calls that link on both Scala 2.12 and 2.13. */
final class Expressions {
  private Expressions() {}

  /** The same as {@code children()}, whose return type differs between the two. */
  static List<Expression> childrenOf(Expression parent) {
    List<Expression> children = new ArrayList<>();
    parent.mapChildren(
        child -> {
          children.add(child);
          return child;
        });
    return children;
  }

  /** The operands of a chain of ANDs, in order. */
  static List<Expression> conjunctsOf(Expression condition) {
    if (!(condition instanceof And)) {
      return List.of(condition);
    }
    List<Expression> conjuncts = new ArrayList<>(conjunctsOf(((And) condition).left()));
    conjuncts.addAll(conjunctsOf(((And) condition).right()));
    return conjuncts;
  }
}
