package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.execution.datasources.v2.FileTable;

/** Finds out which columns of a source come from the names of folders. */
public final class FolderColumns {
  private FolderColumns() {}

  /** Those of a Dataset that has just been loaded. None, if its source is not files. */
  public static List<String> of(Dataset<?> loaded) {
    LogicalPlan plan = loaded.queryExecution().analyzed();
    HadoopFsRelation files = ScanRule.filesOf(plan);
    if (files != null) {
      return List.of(files.partitionSchema().fieldNames());
    } else if (plan instanceof DataSourceV2Relation) {
      Object table = ((DataSourceV2Relation) plan).table();
      if (table instanceof FileTable) {
        return List.of(((FileTable) table).fileIndex().partitionSchema().fieldNames());
      }
    } else if (plan.nodeName().equals("StreamingRelation")) { // Its package differs by version.
      Object source = SparkInternals.call(SparkInternals.call(plan, "dataSource"), "sourceInfo");
      Object columns = SparkInternals.call(source, "partitionColumns");
      List<String> names = new ArrayList<>();
      Scala.toJavaList((scala.collection.Iterable<?>) columns).forEach(n -> names.add((String) n));
      return names;
    }
    return List.of();
  }
}
