package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.types.StructType;

/** What the processor settled about one annotation, as the runtime needs it. */
public final class SampleFacts {
  private final StructType columns;
  private final String format;
  private final Map<String, String> options;
  private final Set<FieldPath> untypedPaths;
  private final Set<FieldPath> hintedPaths;
  private final boolean inferTemporal;

  public SampleFacts(
      StructType columns,
      String format,
      Map<String, String> options,
      Set<FieldPath> untypedPaths,
      Set<FieldPath> hintedPaths,
      boolean inferTemporal) {
    this.columns = columns;
    this.format = format;
    this.options = options;
    this.untypedPaths = untypedPaths;
    this.hintedPaths = hintedPaths;
    this.inferTemporal = inferTemporal;
  }

  /**
   * The schema of a Dataset: all nullable, and case variants renamed with their key in metadata.
   */
  public StructType columns() {
    return columns;
  }

  /** {@link ReadSettings#JSON} or {@link ReadSettings#CSV}. */
  public String format() {
    return format;
  }

  /** The options that the annotation implies for data in that format. */
  public Map<String, String> options() {
    return options;
  }

  /** What is STRING only because the samples showed it as null or empty. */
  public Set<FieldPath> untypedPaths() {
    return untypedPaths;
  }

  /** What has its type from a hint. */
  public Set<FieldPath> hintedPaths() {
    return hintedPaths;
  }

  public boolean inferTemporal() {
    return inferTemporal;
  }
}
