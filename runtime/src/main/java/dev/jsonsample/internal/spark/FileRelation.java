package dev.jsonsample.internal.spark;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.UnaryNode;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.types.StructType;

/** The files that Spark has listed for a DataFrame, with its file format and read options. */
public final class FileRelation {
  private final HadoopFsRelation relation;

  FileRelation(HadoopFsRelation relation) {
    this.relation = relation;
  }

  /** Plans the read and does not run it, so that it fails here if its format refuses an option. */
  public static FileRelation of(Dataset<Row> read) {
    read.select().queryExecution().toRdd().getNumPartitions();
    LogicalPlan plan = read.queryExecution().analyzed();
    while (plan instanceof UnaryNode) {
      plan = ((UnaryNode) plan).child();
    }
    return new FileRelation((HadoopFsRelation) ((LogicalRelation) plan).relation());
  }

  public FileFormat format() {
    return relation.fileFormat();
  }

  public Map<String, String> options() {
    return Scala.toJavaMap(relation.options());
  }

  public List<String> partitionColumns() {
    return List.of(relation.partitionSchema().fieldNames());
  }

  /** The same files, read by another format. They are not listed again. */
  public Dataset<Row> readWith(FileFormat format, StructType columns) {
    return relation.sparkSession().baseRelationToDataFrame(copy(relation, format, columns));
  }

  /** The same files and options, with another format and other columns. */
  public static HadoopFsRelation copy(
      HadoopFsRelation files, FileFormat format, StructType columns) {
    return new HadoopFsRelation(
        files.location(),
        files.partitionSchema(),
        columns,
        files.bucketSpec(),
        format,
        files.options(),
        files.sparkSession());
  }

  /** Hadoop's settings for the files. */
  public Configuration hadoop() {
    return relation.sparkSession().sessionState().newHadoopConfWithOptions(relation.options());
  }
}
