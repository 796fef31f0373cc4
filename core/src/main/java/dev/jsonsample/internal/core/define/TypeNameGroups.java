package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the structs that share a type name, and reports a type that would be inside itself. */
final class TypeNameGroups {
  private final TrialSchema schema;
  private final Map<FieldPath, String> names = new LinkedHashMap<>();

  /** The names whose fields some path shows. */
  private final Set<String> withFields = new HashSet<>();

  /** For each name, the names directly inside it, each with a clause that gives an example. */
  private final Map<String, Map<String, String>> inside = new HashMap<>();

  private final Map<HintNode, Cycle> cycles = new LinkedHashMap<>();

  /** A struct that cannot have its name, with the clauses that lead from that type back to it. */
  private static final class Cycle {
    final FieldPath path;
    final List<String> clauses;

    Cycle(FieldPath path, List<String> clauses) {
      this.path = path;
      this.clauses = clauses;
    }
  }

  TypeNameGroups(TrialSchema schema) {
    this.schema = schema;
  }

  /** The name of each struct that shares it. One that would close a cycle is left out. */
  Map<FieldPath, String> find(HintNode hints, Diagnostics report) {
    visitFields(schema.root(), hints, null);
    cycles.forEach(
        (hint, cycle) ->
            report.add(
                Problem.TYPE_INSIDE_ITSELF,
                hint.anchor,
                cycle.path,
                typeNameOf(hint),
                String.join(", and ", cycle.clauses)));
    Map<String, Long> counts =
        names.values().stream().collect(groupingBy(name -> name, counting()));
    names
        .values()
        .removeIf(name -> counts.getOrDefault(name, 0L) < 2 || !withFields.contains(name));
    return names;
  }

  /** {@code outer} is the nearest struct with a name, be it this one or one around it. */
  private void visitFields(SchemaNode struct, HintNode hints, @Nullable FieldPath outer) {
    for (SchemaNode field : struct.children()) {
      HintNode hint = hints.field(field.path().key());
      if (hint != null) {
        visitField(field, hint, outer);
      }
    }
  }

  private void visitField(SchemaNode field, HintNode fieldHint, @Nullable FieldPath outer) {
    SchemaNode node = schema.innermost(field);
    boolean isStruct = node.type() instanceof Struct;
    if (!isStruct && !schema.isOpen(node)) {
      return;
    }
    HintNode naming = fieldHint;
    HintNode hint = fieldHint;
    for (int i = field.path().depth(); i < node.path().depth() && hint != null; i++) {
      hint = hint.element();
      naming = naming.typeName == null && hint != null ? hint : naming;
    }
    boolean named = naming.typeName != null && add(node, naming, outer);
    if (isStruct && hint != null) {
      visitFields(node, hint, named ? node.path() : outer);
    }
  }

  /** Returns false, and adds nothing, if the struct would be inside its own type. */
  private boolean add(SchemaNode struct, HintNode hint, @Nullable FieldPath outer) {
    String name = typeNameOf(hint);
    FieldPath path = struct.path();
    String outerName = names.get(outer);
    if (outerName != null && !namesInside(outerName).containsKey(name)) {
      String clause = String.format("%s (%s) is inside %s (%s)", path, name, outer, outerName);
      List<String> clauses = new ArrayList<>(List.of(clause));
      if (leadsTo(name, outerName, new HashSet<>(), clauses)) {
        // A wildcard passes over a null that cannot be the struct.
        if (!hint.namedByWildcard || !schema.isOpen(struct)) {
          // The shortest path of a hint is the likeliest to be the one that was written.
          cycles.merge(
              hint,
              new Cycle(path, clauses),
              BinaryOperator.minBy(comparingInt(each -> each.path.depth())));
        }
        return false;
      }
      namesInside(outerName).put(name, clause);
    }
    names.put(path, name);
    if (!struct.type().fields().isEmpty()) {
      withFields.add(name);
    }
    return true;
  }

  /** Whether one type is or holds the other. If so, the clauses of the way there are added. */
  private boolean leadsTo(String from, String to, Set<String> visited, List<String> clauses) {
    for (Map.Entry<String, String> inner : namesInside(from).entrySet()) {
      if (visited.add(inner.getKey()) && leadsTo(inner.getKey(), to, visited, clauses)) {
        clauses.add(inner.getValue());
        return true;
      }
    }
    return from.equals(to);
  }

  private Map<String, String> namesInside(String name) {
    return inside.computeIfAbsent(name, unused -> new LinkedHashMap<>());
  }

  private static String typeNameOf(HintNode hint) {
    return Objects.requireNonNull(hint.typeName);
  }
}
