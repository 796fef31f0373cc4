package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;

/**
 * One field of a struct, under its Java name.
 *
 * @param path where the field lies in a record
 * @param field its key, type and metadata
 * @param name the name of the Java field, in the POJO and in the column tree
 * @param column its name in a Dataset: the key, unless that differs from another only by case
 */
public record JavaProperty(FieldPath path, Field field, String name, String column) {
  public String getter() {
    return "get" + NameWords.capitalize(name);
  }

  public String setter() {
    return "set" + NameWords.capitalize(name);
  }

  public boolean isCaseVariant() {
    return !column.equals(field.key());
  }
}
