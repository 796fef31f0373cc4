package dev.jsonsample.internal.spark.plan;

import dev.jsonsample.internal.core.read.Options;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.types.StructType;

/** A file format of ours whose scans {@link NestedPruning} may narrow. */
public interface PrunableFormat {
  /** Whether a scan with these options has yet to be pruned, and gives the same rows if it is. */
  boolean canPrune(Options options);

  /** The format for a narrowed scan. It keeps the schema, since pruning drops the field rules. */
  FileFormat prunedFrom(StructType schema);
}
