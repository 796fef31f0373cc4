package dev.jsonsample.benchmarks;

import static org.apache.spark.sql.functions.count;
import static org.apache.spark.sql.functions.hash;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.sum;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructField;

/** The facts by which contenders' answers are compared, and how Spark finds them. */
final class Facts {
  static final String ROWS = "the number of rows";
  static final String COLUMNS = "the number of columns";
  static final String DISTINCT_VALUES = "the number of distinct values";

  private Facts() {}

  static String values(String column) {
    return "the number of values in " + column;
  }

  static Map<String, Long> countDistinct(Dataset<?> data, Leaf leaf) {
    return Map.of(DISTINCT_VALUES, data.select(leaf.column()).distinct().count());
  }

  /** Counts the rows, and counts and hashes the values of each column. */
  static Map<String, Long> summarize(Dataset<?> data) {
    List<Column> aggregates = new ArrayList<>();
    for (StructField field : data.schema().fields()) {
      Column column = Leaf.topLevel(field.name());
      aggregates.add(count(column).as(values(field.name())));
      // The type is part of the name because Spark's inference drops fields that ours keeps.
      String typedName = field.name() + " " + field.dataType().catalogString();
      aggregates.add(sum(hash(column)).as("the hash of " + typedName));
    }
    Row row = data.agg(count(lit(1)).as(ROWS), aggregates.toArray(Column[]::new)).first();

    Map<String, Long> facts = new HashMap<>();
    for (String name : row.schema().fieldNames()) {
      facts.put(name, row.getAs(name));
    }
    return facts;
  }
}
