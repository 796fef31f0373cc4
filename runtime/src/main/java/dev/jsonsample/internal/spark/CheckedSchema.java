package dev.jsonsample.internal.spark;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.ReadProblem;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The two columns of a checked read: the record's struct, and that of its problem. */
public final class CheckedSchema {
  public static final String VALUE = "value";
  public static final String PROBLEM = "problem";
  public static final StructType PROBLEM_TYPE = SparkTypes.columnsOf(ReadProblem.TYPE);

  private CheckedSchema() {}

  public static StructType of(StructType record) {
    return new StructType().add(VALUE, record).add(PROBLEM, PROBLEM_TYPE);
  }

  /** Whether a schema has these two columns and no other. */
  public static boolean matches(StructType schema) {
    return List.of(schema.fieldNames()).equals(List.of(VALUE, PROBLEM))
        && schema.apply(VALUE).dataType() instanceof StructType
        && schema.apply(PROBLEM).dataType().catalogString().equals(PROBLEM_TYPE.catalogString());
  }

  /**
   * The record's struct in such a schema.
   *
   * @throws IllegalArgumentException if the schema has other columns
   */
  public static StructType recordOf(StructType schema) {
    if (!matches(schema)) {
      throw new IllegalArgumentException(
          "With the option `checked`, the schema must be: value STRUCT<...>, problem "
              + PROBLEM_TYPE.catalogString()
              + ".");
    }
    return (StructType) schema.apply(VALUE).dataType();
  }

  /** The options with the match that the record's fields have stored, in a read of any mode. */
  public static Options withStoredMatch(StructType schema, Options options) {
    StructType record = Mode.of(options) == Mode.CHECKED ? recordOf(schema) : schema;
    return RecordMatch.withStoredIn(SparkTypes.structOf(record), options);
  }

  /** The fields that a file's records fill. As in any read, partition folders fill the others. */
  public static StructType inFiles(StructType record, StructType partitions) {
    return new StructType(
        Stream.of(record.fields())
            .filter(
                field ->
                    Stream.of(partitions.fieldNames()).noneMatch(field.name()::equalsIgnoreCase))
            .toArray(StructField[]::new));
  }
}
