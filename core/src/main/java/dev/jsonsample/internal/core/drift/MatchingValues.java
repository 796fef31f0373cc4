package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.JsonText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What each record of a written sample must hold, so that the annotation's {@code only} takes it.
 */
final class MatchingValues {
  /** For each object on the way to the value: the next key, and where it leads in the schema. */
  private final Map<FieldPath, Map.Entry<String, SchemaNode>> steps = new HashMap<>();

  private final Map<FieldPath, String> json = new HashMap<>();

  /** The options are the annotation's. Without a match among them, a record needs nothing. */
  MatchingValues(Struct record, Map<String, String> options) {
    RecordMatch.of(new Options(options)).ifPresent(match -> follow(match, match.nodesIn(record)));
  }

  private void follow(RecordMatch match, List<SchemaNode> nodes) {
    for (int i = 0; i < nodes.size(); i++) {
      steps.put(nodes.get(i).path().parent(), Map.entry(match.keys().get(i), nodes.get(i)));
    }
    SchemaNode last = nodes.get(nodes.size() - 1);
    // A value that no sample has may be of another type, and would change the inferred one.
    boolean quoted = Placeholders.isQuoted(last) || last.rules().get(FieldRule.QUOTED);
    String bare =
        last.type() == Scalar.BOOLEAN ? "true|false" : "-?(0|[1-9]\\d*)([.eE][-+eE\\d]+)?";
    json.put(
        last.path(),
        match.values().stream()
            .filter(value -> !quoted && value.matches(bare))
            .findFirst()
            .orElse(JsonText.quote(match.values().iterator().next())));
  }

  /** The key that a struct or a map must have, with the node of its value. */
  Optional<Map.Entry<String, SchemaNode>> stepBelow(SchemaNode object) {
    return Optional.ofNullable(steps.get(object.path()));
  }

  /** The JSON that must stand at a node. */
  Optional<String> jsonAt(SchemaNode scalar) {
    return Optional.ofNullable(json.get(scalar.path()));
  }
}
