package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.rules.Rule;
import scala.collection.Iterable;

/** A session's extra optimizer rules, which need no set-up before the session starts. */
public final class OptimizerRules {
  private OptimizerRules() {}

  /** Appends the rule, unless the session has it. Returns whether it was new. */
  public static boolean addOnce(SparkSession spark, Rule<LogicalPlan> rule) {
    Object holder = spark.experimental();
    synchronized (holder) {
      Iterable<?> current = (Iterable<?>) SparkInternals.call(holder, "extraOptimizations");
      List<Object> rules = new ArrayList<>(Scala.toJavaList(current));
      if (rules.contains(rule)) {
        return false;
      }
      rules.add(rule);
      SparkInternals.call(holder, "extraOptimizations_$eq", Scala.list(rules));
      return true;
    }
  }
}
