package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.DdlParser.OPEN;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies the hints to the type that was inferred from the samples. */
final class HintOverlay {
  private final SampleSchema schema;
  private final Diagnostics report;
  private final Set<HintNode> matched = new HashSet<>();
  private final Set<HintNode> checked = new HashSet<>();
  private final Map<FieldPath, String> typeNames = new HashMap<>();

  /** The type of each shared class, which is worked out once, at its first path. */
  private final Map<HintNode, Struct> sharedTypes = new HashMap<>();

  private final SharedMarks sharedMarks = new SharedMarks();

  private HintOverlay(SampleSchema schema, Diagnostics report) {
    this.schema = schema;
    this.report = report;
  }

  /** Changes the schema, which is only of use afterwards if this reports no error. */
  static void apply(HintNode hints, SampleSchema schema, Diagnostics report) {
    if (schema.sharedTypes.isEmpty() && !hints.classes.all().isEmpty()) {
      StructMerger.mergeClasses(schema, hints.classes);
    }
    HintOverlay overlay = new HintOverlay(schema, report);
    schema.record = overlay.structOf(hints, schema.record.fields());
    schema.mixedPaths.removeAll(schema.hintedPaths);
    schema.typeNames.putAll(overlay.typeNames);
    Limits.checkWalkable(schema);
    overlay.sharedMarks.copyToEveryPath(schema);
    overlay.reportUnmatched(hints);
  }

  /** The type at a node, where {@code inferred} is null if no sample has that path. */
  private Type type(HintNode node, @Nullable Type inferred) {
    matched.add(node);
    boolean untyped = schema.untypedPaths.remove(node.path);
    Type type = combine(node, untyped || inferred == null ? OPEN : inferred);
    if (node.type() != null) {
      schema.hintedPaths.add(node.path);
    }
    nameStruct(node, type);
    return type;
  }

  /** Here {@code inferred} is OPEN wherever the samples give no type: absent, or always null. */
  private Type combine(HintNode node, Type inferred) {
    Type hinted = node.type();
    Type type = hinted == null ? impliedType(node, inferred) : hinted;
    if (type instanceof Struct) {
      schema.untypedPaths.remove(node.path.element());
      return node.sharedClass == null
          ? structOf(node, inferred.fields())
          : sharedType(node, node.sharedClass);
    }
    if (type.element() == null) {
      return orString(node.path, type);
    }
    Type content = type.getClass() == inferred.getClass() ? inferred.element() : null;
    HintNode element = node.element();
    return type.withElement(
        element != null ? type(element, content) : orString(node.path.element(), content));
  }

  /**
   * The inferred type or, where there is none, the container that added paths or a shared class
   * need.
   */
  private static Type impliedType(HintNode node, Type inferred) {
    // Without a hint, a map is an object that was always empty.
    if ((inferred == OPEN || inferred instanceof MapOf)
        && (node.sharedClass != null || node.fields().stream().anyMatch(each -> each.added))) {
      return new Struct(List.of());
    }
    HintNode element = node.element();
    return inferred == OPEN && element != null && element.added ? new ArrayOf(OPEN) : inferred;
  }

  /** A type that neither a sample nor a hint gives is STRING. */
  private Type orString(FieldPath path, @Nullable Type type) {
    if (type != null && type != OPEN) {
      return type;
    }
    schema.untypedPaths.add(path);
    return Scalar.STRING;
  }

  private Struct sharedType(HintNode node, HintNode shared) {
    sharedMarks.add(node.path, shared.path);
    String name = Objects.requireNonNull(shared.typeName);
    Struct type = sharedTypes.get(shared);
    if (type == null) {
      Struct inferred = schema.sharedTypes.get(name);
      type = structOf(shared, inferred == null ? List.of() : inferred.fields());
      sharedTypes.put(shared, type);
    }
    return type;
  }

  private Struct structOf(HintNode node, List<Field> inferred) {
    Map<String, Field> fields = new LinkedHashMap<>();
    inferred.forEach(field -> fields.put(field.key(), field));

    for (HintNode hinted : node.fields()) {
      String key = hinted.path.key();
      if (node.listsFields() || hinted.added || fields.containsKey(key)) {
        fields.put(key, field(hinted, fields.get(key)));
      }
    }
    if (fields.isEmpty() && !node.path.isRoot()) {
      invalid(node, "no sample shows a field of this STRUCT", "List them, as in STRUCT<id: INT>");
    }
    if (node.listsFields()) {
      return new Struct(node.listedKeys().stream().map(fields::get).collect(toList()));
    }
    List<Field> ordered = new ArrayList<>(fields.values());
    boolean isWritten = schema.request.isHandWritten() || !schema.request.jsonSchema.isEmpty();
    if (!isWritten && !(node.path.isRoot() && schema.inDataOrder)) {
      // So an added field stays where it is once a sample has it.
      ordered.sort(comparing(Field::key));
    }
    return new Struct(ordered);
  }

  private Field field(HintNode node, @Nullable Field inferred) {
    Type type = type(node, inferred == null ? null : inferred.type());
    FieldRules rules =
        (inferred == null ? FieldRules.NONE : inferred.rules()).withAll(node.rules());
    if (node.innermost().quoted) {
      rules = rules.with(FieldRule.QUOTED, true);
    }
    if (node.name != null) {
      schema.propertyNames.put(node.path, node.name);
    }
    return new Field(node.path.key(), type, rules);
  }

  /** A type name reaches through arrays and maps to the struct in them. */
  private void nameStruct(HintNode node, Type type) {
    String name = node.typeName;
    if (name == null) {
      return;
    }
    FieldPath path = node.path;
    for (Type inner = type.element(); inner != null; inner = inner.element()) {
      type = inner;
      path = path.element();
    }
    if (!(type instanceof Struct)) {
      if (!node.namedByWildcard) {
        invalid(node, "typeName names a struct, and this is " + type, "Use name for a property");
      }
    } else if (!typeNames.computeIfAbsent(path, unused -> name).equals(name)) {
      invalid(node, "another hint gives " + path + " a type name", "Keep one of the two");
    }
    if (node.namedByWildcard) {
      schema.sharedNames.add(name);
    }
  }

  private void reportUnmatched(HintNode parent) {
    for (HintNode node : parent.children()) {
      if (!checked.add(node)) {
        continue;
      }
      if (node.exactHints.isEmpty() || matched.contains(node)) {
        reportUnmatched(node);
      } else if (node.added && !schema.request.isHandWritten()) {
        invalid(
            node,
            "the samples show a type above it that has no place for it",
            "Use [] to step into an array, and a key to step into an object");
      } else {
        Optional<FieldPath> nearest = NearestPath.to(node.writtenPath, schema.record);
        String advice = nearest.map(path -> " The nearest is " + path + ".").orElse("");
        report.add(Problem.HINT_UNMATCHED, node, advice);
        reportUnmatched(node);
      }
    }
  }

  private void invalid(HintNode node, String reason, String remedy) {
    report.add(Problem.INVALID_HINT, node, reason, remedy);
  }
}
