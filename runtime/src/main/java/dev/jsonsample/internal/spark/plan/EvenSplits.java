package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.internal.SQLConf;
import org.jspecify.annotations.Nullable;

/**
 * An optimizer rule that gives a scan of our formats the same number of tasks on each core. Spark
 * cuts 400 MB into three splits, so on two cores one idles for half of the scan. Four smaller ones
 * keep both busy.
 *
 * <p>Spark takes the size of splits from the settings of the relation's session, and from nowhere
 * else. So the scan gets a copy of its session, which asks for more partitions.
 */
public final class EvenSplits extends ScanRule {
  public static final EvenSplits RULE = new EvenSplits();

  private static final String MIN_PARTITIONS = "spark.sql.files.minPartitionNum";

  /** Whoever sets one of these has chosen how files are split. */
  private static final List<String> SPLIT_SETTINGS =
      List.of(
          MIN_PARTITIONS,
          "spark.sql.files.maxPartitionNum",
          "spark.sql.files.maxPartitionBytes",
          "spark.sql.leafNodeDefaultParallelism");

  /** Cores take tasks in waves. With more waves than this, a ragged last one matters little. */
  private static final int MAX_WAVES = 10;

  private EvenSplits() {
    super("Files are split as Spark splits them.");
  }

  @Override
  LogicalPlan applyTo(LogicalPlan scan, @Nullable HadoopFsRelation files) {
    // The size of partitioned files is not known until Spark has pruned their folders.
    if (files == null || !isOurs(files.fileFormat()) || files.partitionSchema().size() > 0) {
      return scan;
    }
    SparkSession spark = files.sparkSession();
    SQLConf settings = spark.sessionState().conf();
    if (SPLIT_SETTINGS.stream().anyMatch(settings::contains)) {
      return scan;
    }
    int cores = spark.sparkContext().defaultParallelism();
    double waves =
        (double) files.location().sizeInBytes() / settings.filesMaxPartitionBytes() / cores;
    // Spark shares out what fits in one wave evenly itself.
    if (waves <= 1 || waves > MAX_WAVES) {
      return scan;
    }
    return withRelation(
        scan, withPartitions(files, String.valueOf(cores * (int) Math.ceil(waves))));
  }

  private static HadoopFsRelation withPartitions(HadoopFsRelation files, String count) {
    SparkSession copy = (SparkSession) SparkInternals.call(files.sparkSession(), "cloneSession");
    copy.conf().set(MIN_PARTITIONS, count);
    // Relations are compared without their sessions, and Spark drops a change that it cannot see.
    Map<String, String> options = new HashMap<>(Scala.toJavaMap(files.options()));
    options.put(MIN_PARTITIONS, count);
    return new HadoopFsRelation(
        files.location(),
        files.partitionSchema(),
        files.dataSchema(),
        files.bucketSpec(),
        files.fileFormat(),
        Scala.map(options),
        copy);
  }
}
