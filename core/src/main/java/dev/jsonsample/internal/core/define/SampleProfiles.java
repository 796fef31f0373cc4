package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The profiles of an annotation's JSON samples: one of the record, and one for each shared class.
 * The members of every struct of a class go to that one profile, which merges them as samples are
 * merged. The path of such a struct keeps only the fact that it had an object.
 */
final class SampleProfiles {
  final ValueProfile record = new ValueProfile();

  /** By {@link HintNode#sharedClass}. */
  final Map<HintNode, ValueProfile> classes = new LinkedHashMap<>();

  SampleProfiles(HintNode hints) {
    hints.classes.all().forEach(shared -> classes.put(shared, new ValueProfile()));
  }

  ValueProfile of(HintNode sharedClass) {
    return Objects.requireNonNull(classes.get(sharedClass));
  }

  /** What is STRING because it had several JSON types. */
  Set<FieldPath> mixedPaths() {
    return byPath().stream()
        .flatMap(each -> Inference.mixedPaths(each.getKey(), each.getValue()))
        .collect(toSet());
  }

  /** Each profile, with the path that messages give for it. */
  List<Map.Entry<FieldPath, ValueProfile>> byPath() {
    List<Map.Entry<FieldPath, ValueProfile>> all = new ArrayList<>();
    all.add(Map.entry(FieldPath.ROOT, record));
    classes.forEach((shared, profile) -> all.add(Map.entry(shared.path, profile)));
    return all;
  }
}
