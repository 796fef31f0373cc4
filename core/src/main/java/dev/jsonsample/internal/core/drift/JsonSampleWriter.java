package dev.jsonsample.internal.core.drift;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.JsonText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes a new JSON sample that covers drift: the fewest records that show all the given values.
 * Each path has a list of <i>variants</i>: the JSON texts that it must have somewhere in the
 * sample. An array holds all the variants of its elements at once, and an object's n-th variant has
 * the n-th of each of its keys.
 */
final class JsonSampleWriter {
  private final ExpectedSchema schema;
  private final RootPath root;
  private final MatchingValues matching;
  private final Map<FieldPath, List<String>> shown = new HashMap<>();
  private final Map<FieldPath, Map<String, List<String>>> newKeys = new HashMap<>();

  JsonSampleWriter(ExpectedSchema schema, Map<String, String> options) {
    this.schema = schema;
    this.root = RootPath.parse(options.getOrDefault(JsonOptions.ROOT, ""));
    this.matching = new MatchingValues(schema.record(), options);
  }

  /** Adds these values to the sample, at a path of the schema. */
  void show(FieldPath path, ValueProfile values) {
    shown.computeIfAbsent(path, unused -> new ArrayList<>()).addAll(variantsOf(values));
  }

  /** Adds these values to the sample, under a key that a struct of the schema lacks. */
  void showNewKey(FieldPath struct, String key, ValueProfile values) {
    if (!isKeyColumn(struct.child(key))) {
      newKeys.computeIfAbsent(struct, unused -> new LinkedHashMap<>()).put(key, variantsOf(values));
    }
  }

  /** JSON Lines. With nothing to show it still has a record, since a sample needs one. */
  byte[] bytes() {
    List<String> records = variantsOf(schema.root());
    return (records.isEmpty() ? List.of(placeholder(schema.root())) : records)
        .stream().map(record -> wrap(record) + "\n").collect(joining()).getBytes(UTF_8);
  }

  private String wrap(String record) {
    String json = root.isKeyed() ? object(Map.of("key1", record)) : record;
    for (int i = root.keys().size() - 1; i >= 0; i--) {
      json = object(Map.of(root.keys().get(i), json));
    }
    return json;
  }

  /** A root that ends in a star fills this column, and a record must not have it. */
  private boolean isKeyColumn(FieldPath path) {
    return root.isKeyed() && path.equals(FieldPath.ROOT.child(RootPath.KEY_COLUMN));
  }

  private List<String> variantsOf(SchemaNode node) {
    List<String> variants = new ArrayList<>(shown.getOrDefault(node.path(), List.of()));
    if (node.type().element() == null) {
      Map<String, List<String>> fields = new LinkedHashMap<>();
      node.children().forEach(field -> fields.put(field.path().key(), variantsOf(field)));
      fields.putAll(newKeys.getOrDefault(node.path(), Map.of()));
      variants.addAll(objects(fields, requiredFields(node)));
    } else {
      List<String> elements = variantsOf(node.children().get(0));
      if (!elements.isEmpty()) {
        variants.add(container(node, elements));
      }
    }
    return variants;
  }

  /** A map shows none of its keys, which would become fields unless the user adds the hint. */
  private static List<String> variantsOf(ValueProfile values) {
    List<String> variants = new ArrayList<>();
    Map<Kind, ValueExample> examples = Inference.decidingExamples(values);
    // Mixed values make a STRING, whatever their containers hold.
    boolean mixed = examples.size() > 1;
    examples.forEach(
        (kind, example) -> {
          if (kind == Kind.ARRAY) {
            variants.add(array(mixed ? List.of() : variantsOf(values.elements())));
          } else if (kind != Kind.OBJECT) {
            variants.add(example.text());
          } else if (mixed || values.fieldCount() == 0) {
            variants.add("{}");
          } else {
            Map<String, List<String>> fields = new LinkedHashMap<>();
            values.fields().forEach((key, field) -> fields.put(key, variantsOf(field)));
            variants.addAll(objects(fields, Map.of()));
          }
        });
    return variants;
  }

  /** A key that has run out of variants is left out, unless it has a placeholder. */
  private static List<String> objects(
      Map<String, List<String>> fields, Map<String, String> placeholders) {
    int count = fields.values().stream().mapToInt(List::size).max().orElse(0);
    List<String> objects = new ArrayList<>();
    while (objects.size() < count) {
      int index = objects.size();
      Map<String, String> members = new LinkedHashMap<>();
      fields.forEach(
          (key, variants) -> {
            String json = index < variants.size() ? variants.get(index) : placeholders.get(key);
            if (json != null) {
              members.put(key, json);
            }
          });
      objects.add(object(members));
    }
    return objects;
  }

  private Map<String, String> requiredFields(SchemaNode struct) {
    Map<String, String> placeholders = new LinkedHashMap<>();
    struct.children().stream()
        .filter(field -> field.isRequired() && !isKeyColumn(field.path()))
        .forEach(field -> placeholders.put(field.path().key(), placeholder(field)));
    addMatchingMember(struct, placeholders);
    return placeholders;
  }

  /** Under {@code only}, a record that lacked its kind would be passed over. */
  private void addMatchingMember(SchemaNode object, Map<String, String> members) {
    matching
        .stepBelow(object)
        .ifPresent(step -> members.put(step.getKey(), placeholder(step.getValue())));
  }

  private String placeholder(SchemaNode node) {
    if (node.type() instanceof Struct) {
      return object(requiredFields(node));
    }
    if (node.type().element() != null) {
      return container(node, List.of());
    }
    String text = Placeholders.textFor(node, schema);
    return matching.jsonAt(node).orElse(Placeholders.isQuoted(node) ? JsonText.quote(text) : text);
  }

  /** An array, or a map with made-up keys. */
  private String container(SchemaNode node, List<String> elements) {
    if (node.type() instanceof ArrayOf) {
      return array(elements);
    }
    Map<String, String> members = new LinkedHashMap<>();
    elements.forEach(element -> members.put("key" + (members.size() + 1), element));
    addMatchingMember(node, members);
    return object(members);
  }

  private static String array(List<String> elements) {
    return "[" + String.join(",", elements) + "]";
  }

  private static String object(Map<String, String> members) {
    return members.entrySet().stream()
        .map(member -> JsonText.quote(member.getKey()) + ":" + member.getValue())
        .collect(joining(",", "{", "}"));
  }
}
