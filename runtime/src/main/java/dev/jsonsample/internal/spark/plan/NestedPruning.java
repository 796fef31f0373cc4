package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkSupport;
import java.util.Arrays;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.SchemaPruning;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;

/**
 * Narrows a scan to the nested fields that its query uses. Spark has that rule, but applies it only
 * to Parquet and ORC. So this one passes our scan off as Parquet, applies Spark's rule to that part
 * of the plan alone, and puts our format back.
 */
public final class NestedPruning extends Rule<LogicalPlan> {
  private static final NestedPruning RULE = new NestedPruning();
  private static final String WITHOUT_IT = "Queries read whole top-level columns.";

  private NestedPruning() {}

  /** Adds the rule to the session, after the user's own, unless it is there. */
  public static void install(SparkSession spark) {
    SparkSupport.attempt(() -> OptimizerRules.addOnce(spark, RULE), WITHOUT_IT);
  }

  /** It sees every query of the session, so it must not be what fails one. */
  @Override
  public LogicalPlan apply(LogicalPlan plan) {
    return SparkSupport.attempt(() -> Scans.transform(plan, NestedPruning::pruneIfOurs), WITHOUT_IT)
        .orElse(plan);
  }

  private static LogicalPlan pruneIfOurs(LogicalPlan scan, LogicalRelation source) {
    HadoopFsRelation relation = Scans.filesOf(source);
    return relation != null && isPrunable(relation) ? prune(scan, relation) : scan;
  }

  private static boolean isPrunable(HadoopFsRelation relation) {
    return relation.fileFormat() instanceof PrunableFormat
        && ((PrunableFormat) relation.fileFormat())
            .canPrune(new Options(Scala.toJavaMap(relation.options())));
  }

  private static LogicalPlan prune(LogicalPlan plan, HadoopFsRelation relation) {
    LogicalPlan pruned = SchemaPruning.apply(withFormat(plan, new ParquetFileFormat()));
    HadoopFsRelation narrowed = Scans.filesOf(Scans.sourceOf(pruned));
    return narrowed == null || narrowed.dataSchema().equals(relation.dataSchema())
        ? plan
        : withFormat(
            pruned, ((PrunableFormat) relation.fileFormat()).prunedFrom(relation.dataSchema()));
  }

  private static LogicalPlan withFormat(LogicalPlan plan, FileFormat format) {
    if (!(plan instanceof LogicalRelation)) {
      return plan.mapChildren(child -> withFormat(child, format));
    }
    HadoopFsRelation files = (HadoopFsRelation) ((LogicalRelation) plan).relation();
    // The constructor has grown between versions; only its first argument changes here.
    Object[] arguments = new Object[plan.productArity()];
    Arrays.setAll(arguments, plan::productElement);
    arguments[0] =
        new HadoopFsRelation(
            files.location(),
            files.partitionSchema(),
            files.dataSchema(),
            files.bucketSpec(),
            format,
            files.options(),
            files.sparkSession());
    return plan.makeCopy(arguments);
  }
}
