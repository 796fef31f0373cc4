package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.DdlParser.OPEN;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Applies the hints to the type that the samples show, which gives the schema. */
final class HintOverlay {
  private final SampleRequest request;
  private final Inferred inferred;
  private final Diagnostics report;
  private final Set<FieldPath> matched = new HashSet<>();
  private final Set<FieldPath> untypedPaths;
  private final Set<FieldPath> hintedPaths = new HashSet<>();
  private final Map<FieldPath, String> propertyNames = new LinkedHashMap<>();
  private final Map<FieldPath, String> typeNames = new LinkedHashMap<>();

  private HintOverlay(SampleRequest request, Inferred inferred, Diagnostics report) {
    this.request = request;
    this.inferred = inferred;
    this.report = report;
    this.untypedPaths = new HashSet<>(inferred.untypedPaths);
  }

  /** The schema, which is only of use if this reports no error. */
  static SampleSchema apply(
      SampleRequest request,
      HintNode hints,
      Inferred inferred,
      SortedMap<String, String> sampleDigests,
      Diagnostics report) {
    HintOverlay overlay = new HintOverlay(request, inferred, report);
    Struct record = overlay.structOf(hints, inferred.record.fields());
    overlay.reportUnmatched(hints, record);
    Set<FieldPath> mixedPaths = new HashSet<>(inferred.mixedPaths);
    mixedPaths.removeAll(overlay.hintedPaths);
    return new SampleSchema(
        request,
        record,
        new Struct(List.of()),
        inferred.readOptions,
        overlay.propertyNames,
        overlay.typeNames,
        overlay.untypedPaths,
        mixedPaths,
        overlay.hintedPaths,
        sampleDigests);
  }

  /** The type at a node, where {@code shown} is null if no sample has that path. */
  private Type type(HintNode node, @Nullable Type shown) {
    matched.add(node.path());
    boolean untyped = untypedPaths.remove(node.path()) || shown == null;
    Type type = build(node, untyped || shown == null ? OPEN : shown);
    if (node.type() != null) {
      hintedPaths.add(node.path());
    }
    nameStruct(node, type);
    return type;
  }

  /** Here {@code shown} is OPEN wherever the samples give no type, be it absent or always null. */
  private Type build(HintNode node, Type shown) {
    Type hinted = node.type();
    return (hinted == null ? impliedType(node, shown) : hinted)
        .accept(
            new Type.Visitor<Type>() {
              @Override
              public Type scalar(Scalar scalar) {
                return orString(node.path(), scalar);
              }

              @Override
              public Type decimal(Decimal decimal) {
                return decimal;
              }

              @Override
              public Type array(ArrayOf array) {
                return new ArrayOf(
                    element(node, shown instanceof ArrayOf ? shown.element() : null));
              }

              @Override
              public Type map(MapOf map) {
                return new MapOf(element(node, shown instanceof MapOf ? shown.element() : null));
              }

              @Override
              public Type struct(Struct struct) {
                untypedPaths.remove(node.path().element());
                return structOf(node, shown.fields());
              }
            });
  }

  /** The type that the samples show or, where they leave it open, that added paths call for. */
  private static Type impliedType(HintNode node, Type shown) {
    // Without a hint, a map is an object that was always empty.
    if ((shown == OPEN || shown instanceof MapOf)
        && node.fields().stream().anyMatch(HintNode::added)) {
      return new Struct(List.of());
    }
    HintNode element = node.element();
    return shown == OPEN && element != null && element.added() ? new ArrayOf(OPEN) : shown;
  }

  private Type element(HintNode container, @Nullable Type shown) {
    HintNode element = container.element();
    return element != null ? type(element, shown) : orString(container.path().element(), shown);
  }

  /** A type that neither a sample nor a hint gives is STRING. */
  private Type orString(FieldPath path, @Nullable Type type) {
    if (type != null && type != OPEN) {
      return type;
    }
    untypedPaths.add(path);
    return Scalar.STRING;
  }

  private Struct structOf(HintNode node, List<Field> shown) {
    Map<String, Field> fields = new LinkedHashMap<>();
    shown.forEach(field -> fields.put(field.key(), field));
    boolean listed = node.listsFields();
    for (HintNode hinted : node.fields()) {
      String key = hinted.path().key();
      if (listed || hinted.added() || fields.containsKey(key)) {
        fields.put(key, field(hinted, fields.get(key)));
      }
    }
    if (fields.isEmpty() && !node.path().isRoot()) {
      invalid(node, "no sample shows a field of this STRUCT", "List them, as in STRUCT<id: INT>");
    }
    if (listed) {
      return new Struct(node.listedKeys().stream().map(fields::get).collect(toList()));
    }
    // Sorted, an added field stays where it is once a sample shows it.
    boolean sorted = !request.isHandWritten() && !(node.path().isRoot() && inferred.ordered);
    List<Field> ordered = new ArrayList<>(fields.values());
    if (sorted) {
      ordered.sort(comparing(Field::key));
    }
    return new Struct(ordered);
  }

  private Field field(HintNode node, @Nullable Field shown) {
    Type type = type(node, shown == null ? null : shown.type());
    FieldRules rules = (shown == null ? FieldRules.NONE : shown.rules()).withAll(node.rules());
    if (inferred.quotedPaths.contains(node.innermost().path())) {
      rules = rules.with(FieldRule.QUOTED, true);
    }
    if (node.name != null) {
      propertyNames.put(node.path(), node.name);
    }
    return new Field(node.path().key(), type, rules);
  }

  /** A type name reaches through arrays and maps to the struct in them. */
  private void nameStruct(HintNode node, Type type) {
    String name = node.typeName;
    if (name == null) {
      return;
    }
    FieldPath path = node.path();
    for (Type inner = type.element(); inner != null; inner = inner.element()) {
      type = inner;
      path = path.element();
    }
    if (!(type instanceof Struct)) {
      invalid(node, "typeName names a struct, and this is " + type, "Use name for a property");
    } else if (!typeNames.computeIfAbsent(path, unused -> name).equals(name)) {
      invalid(node, "another hint gives " + path + " a type name", "Keep one of the two");
    }
  }

  private void reportUnmatched(HintNode parent, Struct record) {
    for (HintNode node : parent.children()) {
      boolean unmatched = node.isExplicit() && !matched.contains(node.path());
      if (!unmatched) {
        reportUnmatched(node, record);
      } else if (node.added() && !request.isHandWritten()) {
        invalid(
            node,
            "the samples show a type above it that has no place for it",
            "Use [] to step into an array, and a key to step into an object");
      } else {
        String nearest =
            NearestPath.to(node.path(), record)
                .map(path -> " The nearest is " + path + ".")
                .orElse("");
        report.add(Problem.HINT_UNMATCHED, node.anchor(), node.path(), nearest);
        reportUnmatched(node, record);
      }
    }
  }

  private void invalid(HintNode node, String reason, String remedy) {
    report.add(Problem.INVALID_HINT, node.anchor(), node.path(), reason, remedy);
  }
}
