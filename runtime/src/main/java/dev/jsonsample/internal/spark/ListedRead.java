package dev.jsonsample.internal.spark;

import dev.jsonsample.internal.core.read.Options;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.types.StructType;
import scala.Option;
import scala.collection.Seq;
import scala.collection.immutable.Map;

/** A read whose files Spark has listed, and for whose schema it now asks the format. */
public final class ListedRead {
  private final FileFormat format;
  private final SparkSession spark;
  private final Map<String, String> options;
  private final List<FileStatus> files;

  /** After the format, the arguments are those of {@code FileFormat.inferSchema}. */
  public ListedRead(
      FileFormat format, SparkSession spark, Map<String, String> options, Seq<FileStatus> files) {
    this.format = format;
    this.spark = spark;
    this.options = options;
    this.files = Scala.toJavaList(files);
  }

  public SparkSession spark() {
    return spark;
  }

  public Options options() {
    return new Options(Scala.toJavaMap(options));
  }

  public Configuration hadoop() {
    return spark.sessionState().newHadoopConfWithOptions(options);
  }

  public List<FileStatus> files() {
    return files;
  }

  /** Some of the files, with no columns. */
  public FileRelation relationOf(List<FileStatus> chosen, Options readOptions) {
    StructType none = new StructType();
    return new FileRelation(
        new HadoopFsRelation(
            ListedFiles.indexOf(spark, chosen),
            none,
            none,
            Option.empty(),
            format,
            Scala.map(readOptions.asMap()),
            spark));
  }
}
