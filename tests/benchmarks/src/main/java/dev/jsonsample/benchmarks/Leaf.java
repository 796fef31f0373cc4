package dev.jsonsample.benchmarks;

import static org.apache.spark.sql.functions.col;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructType;

/** A scalar field that is reached through structs alone, and so has one value in each record. */
record Leaf(List<String> keys, DataType type) {

  static List<Leaf> allOf(StructType schema) {
    return below(List.of(), schema).toList();
  }

  static Column topLevel(String key) {
    return col("`" + key.replace("`", "``") + "`");
  }

  String dottedPath() {
    return String.join(".", keys);
  }

  Column column() {
    Column column = topLevel(keys.get(0));
    for (String key : keys.subList(1, keys.size())) {
      column = column.getField(key);
    }
    return column;
  }

  /** The schema that has this field and no other. */
  StructType prunedSchema() {
    DataType pruned = type;
    for (int i = keys.size() - 1; i >= 0; i--) {
      pruned = new StructType().add(keys.get(i), pruned);
    }
    return (StructType) pruned;
  }

  private static Stream<Leaf> below(List<String> keys, DataType type) {
    if (type instanceof StructType struct) {
      return Arrays.stream(struct.fields())
          .flatMap(field -> below(append(keys, field.name()), field.dataType()));
    }
    boolean repeated = type instanceof ArrayType || type instanceof MapType;
    return repeated ? Stream.empty() : Stream.of(new Leaf(keys, type));
  }

  private static List<String> append(List<String> keys, String key) {
    List<String> longer = new ArrayList<>(keys);
    longer.add(key);
    return longer;
  }
}
