package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.Scala;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.SchemaPruning;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;
import org.jspecify.annotations.Nullable;

/**
 * An optimizer rule that narrows a scan of our file format to the nested fields that its query
 * uses. Spark has that rule, but applies it only to Parquet and ORC. So this one passes our scan
 * off as Parquet, applies Spark's rule to that part of the plan alone, and puts our format back.
 */
public final class NestedPruning extends ScanRule {
  public static final NestedPruning RULE = new NestedPruning();

  private NestedPruning() {
    super("Queries read whole top-level columns.");
  }

  @Override
  LogicalPlan applyTo(LogicalPlan scan, @Nullable HadoopFsRelation files) {
    if (files == null || !(files.fileFormat() instanceof PushdownFormat)) {
      return scan;
    }
    PushdownFormat format = (PushdownFormat) files.fileFormat();
    if (!format.canPrune(new Options(Scala.toJavaMap(files.options())))) {
      return scan;
    }
    LogicalPlan pruned = SchemaPruning.apply(withFormat(scan, new ParquetFileFormat()));
    HadoopFsRelation narrowed = filesOf(pruned);
    return narrowed == null || narrowed.dataSchema().equals(files.dataSchema())
        ? scan
        : withFormat(pruned, format.prunedFrom(files.dataSchema()));
  }
}
