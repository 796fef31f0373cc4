package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.spark.BaseFileFormat;
import dev.jsonsample.internal.spark.FileRelation;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.SparkSupport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.UnaryNode;
import org.apache.spark.sql.catalyst.rules.Rule;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2ScanRelation;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterable;

/**
 * An optimizer rule that looks at each scan: a source with the projections and filters right above
 * it. It is one of a session's extra rules, which need no set-up before the session starts.
 *
 * <p>It sees every query of the session, so on a Spark that lacks what it uses it only warns.
 */
public abstract class ScanRule extends Rule<LogicalPlan> {
  private final String withoutIt;

  /** The text tells the user what changes if the rule cannot run. */
  ScanRule(String withoutIt) {
    this.withoutIt = withoutIt;
  }

  /** What replaces a scan, or the scan itself. The files are null for another kind of source. */
  abstract LogicalPlan applyTo(LogicalPlan scan, @Nullable HadoopFsRelation files);

  /** Adds the rule to the session, after the user's own, unless it is there. */
  public final void install(SparkSession spark) {
    SparkSupport.attempt(() -> addOnce(spark, this), withoutIt);
  }

  /** The JSON format may extend Spark's own, and so lack our base class. */
  public static boolean isOurs(FileFormat format) {
    return format instanceof PushdownFormat || format instanceof BaseFileFormat;
  }

  /** Appends any rule, unless the session has it. Returns whether it was new. */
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

  @Override
  public final LogicalPlan apply(LogicalPlan plan) {
    return SparkSupport.attempt(() -> applyToScans(plan), withoutIt).orElse(plan);
  }

  private LogicalPlan applyToScans(LogicalPlan plan) {
    return relationOf(plan) == null
        ? plan.mapChildren(this::applyToScans)
        : applyTo(plan, filesOf(plan));
  }

  /** The files that the plan reads, or null if it is no scan of files. */
  static @Nullable HadoopFsRelation filesOf(LogicalPlan plan) {
    Object relation = relationOf(plan);
    return relation instanceof HadoopFsRelation ? (HadoopFsRelation) relation : null;
  }

  /** The scan of files, with another format. */
  static LogicalPlan withFormat(LogicalPlan plan, FileFormat format) {
    HadoopFsRelation files = Objects.requireNonNull(filesOf(plan));
    return withRelation(plan, FileRelation.copy(files, format, files.dataSchema()));
  }

  /** The scan, of other files with the same columns. */
  static LogicalPlan withRelation(LogicalPlan plan, HadoopFsRelation files) {
    if (!(plan instanceof LogicalRelation)) {
      return plan.mapChildren(child -> withRelation(child, files));
    }
    return withArgument(plan, 0, files);
  }

  /** A copy of a node, whose constructor may have grown between versions. */
  static LogicalPlan withArgument(LogicalPlan plan, int index, Object value) {
    Object[] arguments = new Object[plan.productArity()];
    Arrays.setAll(arguments, plan::productElement);
    arguments[index] = value;
    return plan.makeCopy(arguments);
  }

  private static @Nullable Object relationOf(LogicalPlan plan) {
    if (plan instanceof Project || plan instanceof Filter) {
      return relationOf(((UnaryNode) plan).child());
    }
    if (plan instanceof DataSourceV2ScanRelation) {
      return ((DataSourceV2ScanRelation) plan).scan();
    }
    return plan instanceof LogicalRelation ? ((LogicalRelation) plan).relation() : null;
  }
}
