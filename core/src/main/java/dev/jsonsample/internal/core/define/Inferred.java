package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.Set;
import java.util.SortedMap;

/** What the samples of either format show, before the hints are applied. */
final class Inferred {

  /** The type of a record; where a hint gives a scalar type, this may have any type. */
  final Struct record;

  /** What is STRING only because the samples showed it as null or empty. */
  final Set<FieldPath> untypedPaths;

  /** What is STRING because the samples showed values of several JSON types. */
  final Set<FieldPath> mixedPaths;

  /** Where a numeric hint met a number written as a JSON string. */
  final Set<FieldPath> quotedPaths;

  /** The reader options that the annotation implies. */
  final SortedMap<String, String> readOptions;

  /** Whether fields are in the order of the data's positions or columns, and not sorted by key. */
  final boolean ordered;

  Inferred(
      Struct record,
      Set<FieldPath> untypedPaths,
      Set<FieldPath> mixedPaths,
      Set<FieldPath> quotedPaths,
      SortedMap<String, String> readOptions,
      boolean ordered) {
    this.ordered = ordered;
    this.record = record;
    this.untypedPaths = untypedPaths;
    this.mixedPaths = mixedPaths;
    this.quotedPaths = quotedPaths;
    this.readOptions = readOptions;
  }
}
