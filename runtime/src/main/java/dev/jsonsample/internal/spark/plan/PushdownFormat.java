package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.spark.filter.ScanFilter;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A file format of ours whose scans {@link NestedPruning} and {@link FilterPushdown} may narrow.
 */
public interface PushdownFormat {
  /** Whether a scan with these options has yet to be pruned, and gives the same rows if it is. */
  boolean canPrune(Options options);

  /** The format for a narrowed scan. It keeps the schema, since pruning drops the field rules. */
  FileFormat prunedFrom(StructType schema);

  /** The format for a scan that may leave out the rows which fail a filter, if any. */
  FileFormat filteredBy(@Nullable ScanFilter filter);
}
