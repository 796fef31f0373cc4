package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.NameWords;

/**
 * One field of a struct, under its Java name.
 *
 * @param path where the field lies in a record
 * @param field its key, type and metadata
 * @param name the name of the Java field, in the POJO and in the column tree
 * @param column its name in a Dataset: the key, unless Spark could not tell that from another
 *     column
 */
record JavaProperty(FieldPath path, Field field, String name, String column) {
  String getter() {
    return "get" + NameWords.capitalize(name);
  }

  String setter() {
    return "set" + NameWords.capitalize(name);
  }

  boolean hasRenamedColumn() {
    return !column.equals(field.key());
  }
}
