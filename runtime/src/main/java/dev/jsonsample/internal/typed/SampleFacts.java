package dev.jsonsample.internal.typed;

import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.Map;
import org.apache.spark.sql.types.StructType;

/** What the processor settled about one annotation, as the runtime needs it. */
public final class SampleFacts {
  private final ExpectedSchema schema;
  private final StructType columns;
  private final String format;
  private final Map<String, String> options;

  public SampleFacts(ExpectedSchema schema, String format, Map<String, String> options) {
    this.schema = schema;
    this.columns = SparkTypes.columnsOf(schema.record());
    this.format = format;
    this.options = options;
  }

  /** The type of a record, and which of its paths have their types from where. */
  public ExpectedSchema schema() {
    return schema;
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
}
