package dev.jsonsample.processor.internal.java;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.NameWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Notes the structs that have the same shape but classes of their own, with hints to paste. */
final class SimilarStructs {
  /** A wrapper such as {@code {"href": ...}} says too little of what it is. */
  private static final int MIN_FIELDS = 2;

  /** Nobody would paste more hints, and each pair of structs is compared. */
  private static final int MAX_STRUCTS = 100;

  private static final int KEYS_LISTED = 4;

  private final JavaModel model;
  private final SampleSchema schema;

  /** The structs that the hints so far would share, and those of them that are not the first. */
  private final Set<FieldPath> suggested = new HashSet<>();

  private final Set<FieldPath> repeats = new HashSet<>();

  /** In lower case, since class names must differ by more than case. */
  private final Set<String> suggestedNames = new HashSet<>();

  SimilarStructs(JavaModel model) {
    this.model = model;
    this.schema = model.schema;
  }

  void report(Diagnostics report) {
    List<SchemaNode> all = Naming.structsIn(schema.record);
    // An object whose keys are ids calls for a MAP, and neither it nor its values for a class.
    Set<FieldPath> maps =
        all.stream()
            .filter(struct -> DataKeys.areIds(fieldsOf(struct).keySet()))
            .map(SchemaNode::path)
            .collect(toSet());
    Map<Set<String>, List<SchemaNode>> byKeys =
        all.stream()
            .skip(1)
            .filter(
                struct -> !maps.contains(struct.path()) && !maps.contains(struct.path().parent()))
            .filter(struct -> struct.type().fields().size() >= MIN_FIELDS)
            .filter(struct -> model.classAt(struct.path()).path().equals(struct.path()))
            .collect(groupingBy(struct -> fieldsOf(struct).keySet(), LinkedHashMap::new, toList()));
    // The largest go first, since a shared class already shares what is inside it.
    byKeys.values().stream()
        .filter(structs -> structs.size() > 1 && structs.size() <= MAX_STRUCTS)
        .flatMap(structs -> groupsOf(structs).stream())
        .sorted(comparingInt(group -> -group.get(0).preOrder().size()))
        .forEachOrdered(group -> suggest(group, report));
  }

  private List<List<SchemaNode>> groupsOf(List<SchemaNode> sameKeys) {
    List<List<SchemaNode>> groups = new ArrayList<>();
    for (SchemaNode struct : sameKeys) {
      groups.stream()
          .filter(group -> group.stream().allMatch(other -> agree(struct, other)))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(struct), () -> groups.add(new ArrayList<>(List.of(struct))));
    }
    return groups;
  }

  /** Whether merging the two would change no type, and set no hint against another. */
  private boolean agree(SchemaNode one, SchemaNode other) {
    Type type = one.type();
    if (schema.untypedPaths.contains(one.path()) || schema.untypedPaths.contains(other.path())) {
      return true;
    }
    if (type.getClass() != other.type().getClass()
        || !type.isContainer()
        || differ(schema.typeNames, one, other)) {
      return !type.isContainer() && type.equals(other.type());
    }
    if (type.element() != null) {
      return agree(one.children().get(0), other.children().get(0));
    }
    if (!type.equals(other.type())
        && Stream.of(one, other).map(SchemaNode::path).anyMatch(schema.hintedPaths::contains)) {
      return false;
    }
    Map<String, SchemaNode> unmatched = fieldsOf(other);
    for (SchemaNode field : one.children()) {
      SchemaNode match = unmatched.remove(field.path().key());
      if (match == null
          ? field.isRequired()
          : !field.rules().equals(match.rules())
              || differ(schema.propertyNames, field, match)
              || !agree(field, match)) {
        return false;
      }
    }
    return unmatched.values().stream().noneMatch(SchemaNode::isRequired);
  }

  private static boolean differ(Map<FieldPath, String> names, SchemaNode one, SchemaNode other) {
    return Stream.of(one, other)
            .map(node -> names.get(node.path()))
            .filter(Objects::nonNull)
            .distinct()
            .count()
        > 1;
  }

  private void suggest(List<SchemaNode> group, Diagnostics report) {
    Set<FieldPath> members =
        group.stream()
            .flatMap(struct -> model.classAt(struct.path()).paths().stream())
            .collect(toSet());
    // No type may end up inside itself, directly or by way of one that was suggested earlier.
    List<FieldPath> paths =
        group.stream()
            .filter(
                struct ->
                    struct.preOrder().stream().map(SchemaNode::path).noneMatch(suggested::contains))
            .map(SchemaNode::path)
            .filter(
                path ->
                    path.parent().steps().stream()
                        .noneMatch(above -> repeats.contains(above) || members.contains(above)))
            .toList();
    if (paths.size() < 2) {
      return;
    }
    suggested.addAll(paths);
    repeats.addAll(paths.subList(1, paths.size()));
    String name =
        paths.stream()
            .map(schema.typeNames::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElseGet(() -> nameFor(paths));
    String hints =
        paths.stream()
            .filter(path -> !schema.typeNames.containsKey(path))
            .map(
                path ->
                    "@Hint(path = \"%s\", typeName = \"%s\")"
                        .formatted(Problem.inJavaLiteral(path), name))
            .collect(joining(", "));
    Set<String> keys = fieldsOf(group.get(0)).keySet();
    String someKeys =
        keys.stream()
            .limit(KEYS_LISTED)
            .map(Excerpt::shorten)
            .collect(joining(", ", "", keys.size() > KEYS_LISTED ? " and more" : ""));
    report.warn(Problem.SIMILAR_STRUCTS, someKeys, hints);
  }

  /** The name of the key that most of the structs have, unless another class has that name. */
  private String nameFor(List<FieldPath> paths) {
    Map<String, Long> counts =
        paths.stream()
            .collect(groupingBy(SimilarStructs::nameOfKey, LinkedHashMap::new, counting()));
    String wanted = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    Set<String> taken =
        Stream.concat(
                Stream.of(model.name()),
                model.nestedClasses().stream()
                    .filter(other -> !paths.contains(other.path()))
                    .map(JavaClass::name))
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(toSet());
    String name = wanted;
    for (int suffix = 2;
        taken.contains(name.toLowerCase(Locale.ROOT))
            || !suggestedNames.add(name.toLowerCase(Locale.ROOT));
        suffix++) {
      name = wanted + suffix;
    }
    return name;
  }

  /** The elements of {@code labels} are each a {@code Label}. */
  private static String nameOfKey(FieldPath path) {
    return path.isElement()
        ? nameOfKey(path.parent()).replaceFirst("ies$", "y").replaceFirst("(?<=[^aius])s$", "")
        : Identifiers.legalize(NameWords.of(path.key()).upperCamel());
  }

  private static Map<String, SchemaNode> fieldsOf(SchemaNode struct) {
    Map<String, SchemaNode> fields = new LinkedHashMap<>();
    struct.children().forEach(field -> fields.put(field.path().key(), field));
    return fields;
  }
}
