package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkInternals;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.PartitionPath;
import org.apache.spark.sql.execution.datasources.PartitionSpec;
import org.apache.spark.sql.execution.datasources.PartitioningAwareFileIndex;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.execution.datasources.v2.FileTable;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.StructField;

/** Finds a source's partition columns: those whose values come from folder names. */
public final class FolderColumns {
  private static final String NAME_OF_NULL = "=__HIVE_DEFAULT_PARTITION__";
  private static final long DAY_OF_YEAR_10000 = LocalDate.of(10_000, 1, 1).toEpochDay();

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

  /** The value in the innermost folder {@code name=value} above a file whose name is wanted. */
  public static Optional<String> valueIn(Path file, Predicate<String> isWanted) {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      String[] parts = folder.getName().split("=", 2);
      if (parts.length == 2 && isWanted.test(ExternalCatalogUtils.unescapePathName(parts[0]))) {
        return Optional.of(ExternalCatalogUtils.unescapePathName(parts[1]));
      }
    }
    return Optional.empty();
  }

  /**
   * Refuses a folder whose name Spark could not parse as its column's type. Spark does so itself
   * for a number, but makes null of the date {@code 20240229} and a year of {@code 202402}.
   */
  public static void checkValues(Dataset<?> loaded) {
    HadoopFsRelation files = ScanRule.filesOf(loaded.queryExecution().analyzed());
    if (files == null || !(files.location() instanceof PartitioningAwareFileIndex)) {
      return;
    }
    PartitionSpec spec = ((PartitioningAwareFileIndex) files.location()).partitionSpec();
    StructField[] columns = spec.partitionColumns().fields();
    Object folders = SparkInternals.call(spec, "partitions");
    for (Object each : Scala.toJavaList((scala.collection.Iterable<?>) folders)) {
      PartitionPath folder = (PartitionPath) each;
      for (int i = 0; i < columns.length; i++) {
        if (isMisread(folder, i, columns[i].dataType())) {
          throw new BadRecordException(
              String.format(
                  "Cannot read the folder %s: expected %s (ISO-8601) for %s. Give its hint the"
                      + " `format` of the name, or leave the folder out of the paths.",
                  folder.path(), columns[i].dataType().sql(), columns[i].name()));
        }
      }
    }
  }

  private static boolean isMisread(PartitionPath folder, int column, DataType type) {
    InternalRow values = folder.values();
    return values.isNullAt(column)
        ? type instanceof DatetimeType && !folder.path().toString().contains(NAME_OF_NULL)
        : type.equals(DataTypes.DateType) && values.getInt(column) >= DAY_OF_YEAR_10000;
  }
}
