package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;

/**
 * Describes the POJO class to generate for one struct, or for several that share a type name.
 *
 * @param paths the path of each struct itself, which ends in {@code []} for an array's elements
 * @param name the simple name of the class
 * @param constant the name of its constant in {@code Structs}
 * @param comment what the hints or the JSON Schema say about it, or empty
 * @param properties one for each field, in the schema's order
 */
public record JavaClass(
    List<FieldPath> paths,
    String name,
    String constant,
    String comment,
    List<JavaProperty> properties) {
  /** The first path, below which the properties have theirs. */
  FieldPath path() {
    return paths.get(0);
  }
}
