package dev.jsonsample.internal.spark;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.FileIndex;
import org.apache.spark.sql.execution.datasources.FileStatusCache;
import org.apache.spark.sql.execution.datasources.InMemoryFileIndex;
import org.apache.spark.sql.execution.datasources.PartitionSpec;
import scala.Option;

/**
 * Answers Spark's listing of files that it has listed already. A second listing would cost an
 * object store a request for each file.
 */
final class ListedFiles extends FileStatusCache {
  private final Map<Path, FileStatus[]> byPath = new HashMap<>();

  private ListedFiles() {}

  /** An index of these files, with no partition columns. */
  static FileIndex indexOf(SparkSession spark, List<FileStatus> files) {
    ListedFiles cache = new ListedFiles();
    files.forEach(file -> cache.putLeafFiles(file.getPath(), new FileStatus[] {file}));
    return SparkInternals.construct(
        InMemoryFileIndex.class,
        spark,
        Scala.list(files.stream().map(FileStatus::getPath).collect(toList())),
        Scala.map(Map.of()),
        Option.empty(),
        cache,
        Option.apply(PartitionSpec.emptySpec()),
        Option.empty());
  }

  @Override
  public Option<FileStatus[]> getLeafFiles(Path path) {
    return Option.apply(byPath.get(path));
  }

  @Override
  public void putLeafFiles(Path path, FileStatus[] files) {
    byPath.put(path, files);
  }

  @Override
  public void invalidateAll() {
    byPath.clear();
  }
}
