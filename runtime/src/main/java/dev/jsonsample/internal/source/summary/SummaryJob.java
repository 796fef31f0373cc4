package dev.jsonsample.internal.source.summary;

import static org.apache.spark.sql.functions.col;

import dev.jsonsample.internal.core.infer.Summary;
import dev.jsonsample.internal.spark.FileRelation;
import dev.jsonsample.internal.spark.files.FileSplit;
import dev.jsonsample.internal.spark.files.SplitFunction;
import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Encoders;

/** Summarizes each split of some files, and merges the summaries in a tree. */
public final class SummaryJob<S extends Summary<S>> implements Serializable {
  private static final long serialVersionUID = 1;

  /** About how many summaries one task, or the driver, gets to merge. */
  private static final int FAN_IN = 16;

  private final Class<S> type;
  private final SerializableSupplier<S> empty;

  /** Is sent to the tasks, and called there. */
  public interface SerializableSupplier<T> extends Supplier<T>, Serializable {}

  /** Each task has one, which may keep its buffers from one file to the next. */
  public interface Summarizer<S> {
    /** Adds a split to an empty summary. */
    void summarize(FileSplit split, S summary) throws IOException;
  }

  public SummaryJob(Class<S> type, SerializableSupplier<S> empty) {
    this.type = type;
    this.empty = empty;
  }

  /** Runs the job on files, which are split as their own format splits them. */
  public S run(FileRelation files, SerializableSupplier<? extends Summarizer<S>> summarizers) {
    SplitFunction.OpenerFactory openers = () -> SummaryFormat.opener(empty, summarizers.get());
    return mergeInTree(
        files
            .readWith(new SummaryFormat(files.format(), openers), SummaryFormat.SCHEMA)
            .select(col(SummaryFormat.COLUMN))
            .as(Encoders.BINARY())
            .javaRDD()
            .mapPartitions(splits -> List.of(merge(splits)).iterator()));
  }

  /** Runs a job each of whose tasks gives the bytes of one summary. */
  public S mergeInTree(JavaRDD<byte[]> perTask) {
    int tasks = perTask.getNumPartitions();
    if (tasks == 0) {
      return empty.get();
    }
    int levels = Math.max(1, (int) Math.ceil(Math.log(tasks) / Math.log(FAN_IN)));
    return Summary.fromBytes(
        perTask.treeReduce((a, b) -> merge(List.of(a, b).iterator()), levels), type);
  }

  /** Public because serializable lambdas call it. */
  public byte[] merge(Iterator<byte[]> summaries) throws IOException {
    S merged = empty.get();
    summaries.forEachRemaining(bytes -> merged.merge(Summary.fromBytes(bytes, type)));
    return merged.toBytes();
  }
}
