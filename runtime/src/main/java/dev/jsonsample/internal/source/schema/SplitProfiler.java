package dev.jsonsample.internal.source.schema;

import dev.jsonsample.internal.core.define.SchemaSettings;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.IOException;
import java.util.function.LongPredicate;

/** Adds splits of one format to profiles. Each task has one. */
public interface SplitProfiler<P> {
  /**
   * Adds a split to an empty profile.
   *
   * @param goesOn is asked after each record, with the number of bytes that have been read
   */
  void profile(SchemaSettings settings, FileSplit split, LongPredicate goesOn, P profile)
      throws IOException;
}
