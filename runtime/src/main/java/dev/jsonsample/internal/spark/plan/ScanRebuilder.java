package dev.jsonsample.internal.spark.plan;

import java.util.Objects;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.UnaryNode;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2ScanRelation;
import org.apache.spark.sql.execution.datasources.v2.V2ScanRelationPushDown;
import org.jspecify.annotations.Nullable;

/**
 * Offers more filters to a DataSource V2 table, such as Iceberg's. Spark has built its scan before
 * a session's extra rules run, so the scan must be built again.
 *
 * <p>A filter that the source took over in full is gone from the plan, and a new scan would lose
 * it. So the plan is first pushed down as it stands, and is changed only if that gives a scan equal
 * to the one it has.
 */
final class ScanRebuilder {
  private ScanRebuilder() {}

  /** Whether the projections and filters are over such a scan. */
  static boolean appliesTo(LogicalPlan plan) {
    return relationOf(plan) != null;
  }

  /** The plan, over the scan that the source builds for an equal plan with more conditions. */
  static LogicalPlan withFiltersOf(LogicalPlan stricter, LogicalPlan plan) {
    DataSourceV2ScanRelation current = Objects.requireNonNull(relationOf(plan));
    // Spark has planned by the keys of this scan, and one of fewer files may have others.
    if (current.keyGroupedPartitioning().isDefined()
        || !current.scan().equals(scanBuiltFor(plan))) {
      return plan;
    }
    Scan better = scanBuiltFor(stricter);
    return better != null && better.readSchema().equals(current.scan().readSchema())
        ? withScan(plan, better)
        : plan;
  }

  private static @Nullable Scan scanBuiltFor(LogicalPlan plan) {
    DataSourceV2ScanRelation built = relationOf(V2ScanRelationPushDown.apply(withoutScan(plan)));
    return built == null ? null : built.scan();
  }

  private static @Nullable DataSourceV2ScanRelation relationOf(LogicalPlan plan) {
    if (plan instanceof UnaryNode) {
      return relationOf(((UnaryNode) plan).child());
    }
    return plan instanceof DataSourceV2ScanRelation ? (DataSourceV2ScanRelation) plan : null;
  }

  private static LogicalPlan withoutScan(LogicalPlan plan) {
    return plan instanceof DataSourceV2ScanRelation
        ? ((DataSourceV2ScanRelation) plan).relation()
        : plan.mapChildren(ScanRebuilder::withoutScan);
  }

  private static LogicalPlan withScan(LogicalPlan plan, Scan scan) {
    return plan instanceof DataSourceV2ScanRelation
        ? ScanRule.withArgument(plan, 1, scan)
        : plan.mapChildren(child -> withScan(child, scan));
  }
}
