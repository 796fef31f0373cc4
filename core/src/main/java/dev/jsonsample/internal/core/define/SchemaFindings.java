package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Where a struct says less than its JSON Schema does. The warnings wait for the hints to be
 * applied, since a type hint at a path settles it.
 */
final class SchemaFindings {
  /** A schema that takes so many of JSON's five types means to take anything. */
  private static final int TYPES_OF_ANY_VALUE = 4;

  /** What is STRING because it may hold an object, an array or a number as well as text. */
  final Set<FieldPath> mixedPaths = new HashSet<>();

  /** What can only be null. */
  final Set<FieldPath> untypedPaths = new HashSet<>();

  /** What the JSON Schema says of each path, to check hints against. */
  final Map<FieldPath, Outline> values = new HashMap<>();

  private final List<Finding> warnings = new ArrayList<>();

  private static final class Finding {
    final Problem problem;
    final FieldPath path;
    final List<Object> details;

    Finding(Problem problem, FieldPath path, List<Object> details) {
      this.problem = problem;
      this.path = path;
      this.details = details;
    }
  }

  void add(Problem problem, FieldPath path, Object... details) {
    warnings.add(new Finding(problem, path, List.of(details)));
  }

  void addRecursion(FieldPath path, JsonValue place) {
    mixedPaths.add(path);
    add(Problem.RECURSIVE_TYPE, path, place);
  }

  void noteValue(FieldPath path, Outline value) {
    List<Kind> types = value.jsonTypes();
    values.put(path, value);
    if (types.size() != 1) {
      (value.kinds().keySet().equals(Set.of(Kind.NULL)) ? untypedPaths : mixedPaths).add(path);
    }
    if (types.size() > 1 && types.size() < TYPES_OF_ANY_VALUE) {
      Kind first = types.get(0);
      Kind other = types.get(1);
      add(
          Problem.MIXED_TYPES,
          path,
          Objects.requireNonNull(value.kinds().get(first)),
          first.description(),
          other.description(),
          Objects.requireNonNull(value.kinds().get(other)),
          "");
    }
  }

  boolean mayBeText(FieldPath path) {
    Outline value = values.get(path);
    return value != null && value.kinds().containsKey(Kind.TEXT);
  }

  /** Reports what still holds of the finished schema, once for each place in the JSON Schema. */
  void report(SampleSchema schema, Diagnostics report) {
    Set<FieldPath> unsettled =
        SchemaNode.root(schema.record).preOrder().stream().map(SchemaNode::path).collect(toSet());
    unsettled.removeAll(schema.hintedPaths);
    Set<List<Object>> reported = new HashSet<>();
    for (Finding each : warnings) {
      if (unsettled.contains(each.path) && reported.add(List.of(each.problem, each.details))) {
        List<Object> arguments = new ArrayList<>(each.details);
        arguments.add(0, each.path);
        report.add(each.problem, SchemaFiles.ANCHOR, arguments.toArray());
      }
    }
  }
}
