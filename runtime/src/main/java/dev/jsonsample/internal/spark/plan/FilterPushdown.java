package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.filter.ScanFilter;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.UnaryNode;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.internal.SQLConf;
import org.jspecify.annotations.Nullable;

/**
 * An optimizer rule that hands our file format the filter right above its scan. Spark itself would
 * hand it only simple comparisons of top-level columns. The filter stays in the plan.
 */
public final class FilterPushdown extends ScanRule {
  public static final FilterPushdown RULE = new FilterPushdown();

  private FilterPushdown() {
    super("Filters on JSON run after its rows are made.");
  }

  @Override
  LogicalPlan applyTo(LogicalPlan scan, @Nullable HadoopFsRelation files) {
    if (files == null || !(files.fileFormat() instanceof PushdownFormat)) {
      return scan;
    }
    // A checked read's columns are not the fields of its records.
    if (Mode.of(new Options(Scala.toJavaMap(files.options()))) == Mode.CHECKED) {
      return scan;
    }
    // A subquery is optimized more than once, so this also replaces what an earlier run found.
    ScanFilter filter = SQLConf.get().jsonFilterPushDown() ? filterOf(scan, files) : null;
    FileFormat format = ((PushdownFormat) files.fileFormat()).filteredBy(filter);
    return format.equals(files.fileFormat()) ? scan : withFormat(scan, format);
  }

  private static @Nullable ScanFilter filterOf(LogicalPlan scan, HadoopFsRelation files) {
    if (scan instanceof LogicalRelation) {
      return null;
    }
    LogicalPlan child = ((UnaryNode) scan).child();
    return scan instanceof Filter && child instanceof LogicalRelation
        ? ScanFilterBuilder.build((Filter) scan, files)
        : filterOf(child, files);
  }
}
