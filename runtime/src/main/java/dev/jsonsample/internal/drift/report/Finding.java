package dev.jsonsample.internal.drift.report;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.drift.summary.Example;
import dev.jsonsample.internal.drift.summary.Values;
import org.jspecify.annotations.Nullable;

/** One line of a report. */
final class Finding {
  /** In the report's order. The names in JSON are a stored format. */
  enum Kind {
    MALFORMED("malformed", "malformed"),
    MISSING("missingRequired", "missing"),
    MISSING_COLUMN("missingColumn", "no column"),
    MISFIT("misfit", "misfit"),
    DATA_KEYS("dataKeys", "data keys"),
    NEW_FIELD("newField", "new field"),
    UNTYPED("untyped", "untyped");

    final String jsonName;
    final String label;

    Kind(String jsonName, String label) {
      this.jsonName = jsonName;
      this.label = label;
    }
  }

  final Kind kind;
  final String path;
  final long count;
  final Example example;

  /** The type that the schema has, if it has the path. */
  final @Nullable String type;

  /** The type that the path has once the advice is taken, if that is known. */
  final @Nullable String newType;

  /** What to do; null if adding the written sample is all. */
  final @Nullable String advice;

  Finding(
      Kind kind,
      FieldPath path,
      long count,
      Example example,
      @Nullable String type,
      @Nullable String newType,
      @Nullable String advice) {
    this.kind = kind;
    this.path = path.toString();
    this.count = count;
    this.example = example;
    this.type = type;
    this.newType = newType;
    this.advice = advice;
  }

  Finding(
      Kind kind,
      FieldPath path,
      Values values,
      @Nullable String type,
      @Nullable String newType,
      @Nullable String advice) {
    this(kind, path, values.count(), values.example(), type, newType, advice);
  }

  /** False where the data only confirms the type that stood in for an unknown one. */
  boolean isDrift() {
    return kind != Kind.UNTYPED || type == null || !type.equals(newType);
  }
}
