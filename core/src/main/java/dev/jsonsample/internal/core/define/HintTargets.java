package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The paths that an annotation's wildcards and type names stand for in its schema. */
final class HintTargets {
  /** The hints that are wildcards, each with the paths that it matches. */
  final Map<HintRequest, List<FieldPath>> matches = new LinkedHashMap<>();

  /** For each wildcard with a type name, the structs that its matches hold. */
  final Map<HintRequest, List<FieldPath>> structs = new LinkedHashMap<>();

  /** The names that the {@link SchemaSource} gives to structs. Any hint wins over them. */
  final Map<FieldPath, String> sourceNames = new LinkedHashMap<>();

  /** The name of each struct that shares it with another, in the schema's order. */
  final Map<FieldPath, String> shared = new LinkedHashMap<>();

  /** A value that is equal for equal targets. */
  List<Object> key() {
    return List.of(matches, structs, sourceNames, shared);
  }
}
