package dev.jsonsample.internal.json.decode;

import dev.jsonsample.internal.rules.schema.MetadataKeys;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** The reading rules that a field's metadata holds. */
public final class FieldRules {
  private FieldRules() {}

  /** Whether any field of the type, at any depth, has a rule that Spark's reader would ignore. */
  public static boolean anyIn(DataType type) {
    return fieldsOf(type).anyMatch(FieldRules::hasRule);
  }

  private static boolean hasRule(StructField field) {
    return !key(field).equals(field.name())
        || !format(field).isEmpty()
        || required(field)
        || quoted(field);
  }

  /** All the fields of the type, at any depth. */
  static Stream<StructField> fieldsOf(DataType type) {
    if (type instanceof ArrayType) {
      return fieldsOf(((ArrayType) type).elementType());
    }
    if (type instanceof MapType) {
      return fieldsOf(((MapType) type).valueType());
    }
    if (!(type instanceof StructType)) {
      return Stream.empty();
    }
    return Arrays.stream(((StructType) type).fields())
        .flatMap(field -> Stream.concat(Stream.of(field), fieldsOf(field.dataType())));
  }

  /** The key that the field has in the data. */
  public static String key(StructField field) {
    return text(field.metadata(), MetadataKeys.KEY, field.name());
  }

  static String format(StructField field) {
    return text(field.metadata(), MetadataKeys.FORMAT, "");
  }

  static boolean required(StructField field) {
    return flag(field.metadata(), MetadataKeys.REQUIRED);
  }

  static boolean quoted(StructField field) {
    return flag(field.metadata(), MetadataKeys.QUOTED);
  }

  private static String text(Metadata metadata, String name, String absent) {
    return metadata.contains(name) ? metadata.getString(name) : absent;
  }

  private static boolean flag(Metadata metadata, String name) {
    return metadata.contains(name) && metadata.getBoolean(name);
  }
}
