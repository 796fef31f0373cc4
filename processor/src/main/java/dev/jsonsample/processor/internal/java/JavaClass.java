package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;

/**
 * Describes the POJO class to generate for one struct.
 *
 * @param path the path of the struct itself, which ends in {@code []} for an array's elements
 * @param name the simple name of the class
 * @param constant the name of its constant in {@code Structs}
 * @param properties one for each field, in the schema's order
 */
public record JavaClass(
    FieldPath path, String name, String constant, List<JavaProperty> properties) {}
