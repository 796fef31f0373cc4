package dev.jsonsample.internal.source.drift;

import dev.jsonsample.internal.core.drift.summary.DriftSummary;
import dev.jsonsample.internal.spark.files.FileSplit;
import java.io.IOException;
import java.io.Serializable;

/** Summarizes the splits of one format. Each task gets a copy. */
public interface SplitSummarizer extends Serializable {
  /** Adds to an empty summary how the split differs from the schema. */
  void summarize(FileSplit split, DriftSummary summary) throws IOException;

  /** Whether the offsets of its examples count the text as UTF-8, in files that are not. */
  default boolean transcodes() {
    return false;
  }
}
