package dev.jsonsample.internal.spark.plan;

import java.util.function.BiFunction;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scans of a plan. A scan is a source with the projections and filters right above it.
 */
final class Scans {
  private Scans() {}

  /** The plan, with each scan replaced by what the function makes of it and its source. */
  static LogicalPlan transform(
      LogicalPlan plan, BiFunction<LogicalPlan, LogicalRelation, LogicalPlan> change) {
    LogicalRelation source = sourceOf(plan);
    return source == null
        ? plan.mapChildren(child -> transform(child, change))
        : change.apply(plan, source);
  }

  /** The source of a scan, or null if the plan is no scan. */
  static @Nullable LogicalRelation sourceOf(LogicalPlan plan) {
    if (plan instanceof Project) {
      return sourceOf(((Project) plan).child());
    }
    if (plan instanceof Filter) {
      return sourceOf(((Filter) plan).child());
    }
    return plan instanceof LogicalRelation ? (LogicalRelation) plan : null;
  }

  /** The files that a source reads, or null if it is not made of files. */
  static @Nullable HadoopFsRelation filesOf(@Nullable LogicalRelation source) {
    Object relation = source == null ? null : source.relation();
    return relation instanceof HadoopFsRelation ? (HadoopFsRelation) relation : null;
  }
}
