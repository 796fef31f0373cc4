package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reports where wildcards and shared type names do not suit what a JSON Schema says. */
final class SchemaHintCheck {
  private final SampleSchema schema;
  private final Map<FieldPath, Outline> values;
  private final Diagnostics report;

  /** {@code values} has what the JSON Schema says of each path. */
  SchemaHintCheck(SampleSchema schema, Map<FieldPath, Outline> values, Diagnostics report) {
    this.schema = schema;
    this.values = values;
    this.report = report;
  }

  /**
   * Refuses a wildcard's type where no value of the JSON Schema could fit it. An exact hint is not
   * checked, since it may be meant to correct the JSON Schema.
   */
  void checkWildcards(SchemaNode parent, HintNode hints) {
    for (SchemaNode node : parent.children()) {
      FieldPath path = node.path();
      HintNode hint = path.isElement() ? hints.element() : hints.field(path.key());
      Outline value = values.get(path);
      if (hint == null || value == null || value.jsonTypes().isEmpty()) {
        continue;
      }
      if (hint.wildcard == null
          || value.jsonTypes().stream().anyMatch(kind -> mayFit(kind, node.type()))) {
        checkWildcards(node, hint);
      } else if (hint.markContradicted()) {
        report.add(
            Problem.HINT_CONTRADICTED,
            hint.anchor,
            path,
            placeOf(value),
            describe(value),
            hint.typeText(),
            "Narrow the wildcard, or keep it off this field with @Hint(path = \""
                + Problem.inJavaLiteral(path)
                + "\")");
      }
    }
  }

  private static boolean mayFit(Kind kind, Type type) {
    if (type == Scalar.STRING || type == Scalar.VARIANT) {
      return true;
    }
    if (type.isContainer()) {
      return kind == (type instanceof ArrayOf ? Kind.ARRAY : Kind.OBJECT);
    }
    if (type == Scalar.BOOLEAN) {
      return kind == Kind.BOOLEAN;
    }
    // Text may spell a number or a time, and a number may count from 1970.
    return kind == Kind.TEXT
        || (type != Scalar.BINARY && (kind == Kind.INTEGER || kind == Kind.FRACTION));
  }

  /** Warns of each field of a shared class that became STRING since its structs disagree on it. */
  void checkSharedClasses() {
    SharedStructs shared = new SharedStructs(schema);
    Map<FieldPath, Outline> firstValues = new HashMap<>();
    Set<FieldPath> reported = new HashSet<>();
    for (SchemaNode node : SchemaNode.root(schema.record).preOrder()) {
      Outline value = values.get(node.path());
      if (value == null
          || value.jsonTypes().size() != 1
          || !schema.mixedPaths.contains(node.path())) {
        continue;
      }
      FieldPath field = shared.fieldPath(node.path());
      Outline first = firstValues.computeIfAbsent(field, unused -> value);
      if (!describe(first).equals(describe(value)) && reported.add(field)) {
        report.add(
            Problem.MIXED_TYPES,
            SchemaFiles.ANCHOR,
            node.path(),
            placeOf(value),
            describe(value),
            describe(first),
            placeOf(first),
            "");
      }
    }
  }

  private static String describe(Outline value) {
    Kind kind = value.jsonTypes().get(0);
    if (kind == Kind.TEXT && value.textType() != Scalar.STRING) {
      return "a " + value.textType();
    }
    return kind == Kind.OBJECT && !value.hasProperties() ? "a map" : kind.description();
  }

  private static JsonValue placeOf(Outline value) {
    return Objects.requireNonNull(value.kinds().get(value.jsonTypes().get(0)));
  }
}
