package dev.jsonsample.internal.core.drift;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.encode.JsonFileEncoder;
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
import java.util.stream.IntStream;

/**
 * Writes a JSON sample: the fewest records that show all the given values. Each path has a list of
 * <i>variants</i>: the JSON texts that it must have somewhere in the sample. An array holds all the
 * variants of its elements at once, and an object's n-th variant has the n-th of each of its keys.
 */
public final class JsonSampleWriter {
  /** What a sample needs beside the values that it is to show. */
  public interface Filler {
    /** JSON for a required scalar, in an object that has no variant of it. */
    String valueAt(SchemaNode scalar);

    /** A key of a map or, for the record, the key under a root that ends in a star. */
    default String keyIn(FieldPath map, int index) {
      return "key" + (map.isRoot() ? 1 : index + 1);
    }

    /** The key under which a field is written. */
    default String keyOf(FieldPath field) {
      return field.key();
    }
  }

  private final ExpectedSchema schema;
  private final Filler filler;
  private final boolean positional;
  private final boolean rootIsArray;
  private final RootPath root;
  private final MatchingValues matching;
  private final Map<FieldPath, List<String>> shown = new HashMap<>();
  private final Map<FieldPath, Map<String, List<String>>> newKeys = new HashMap<>();

  /** Fills required fields with {@link Placeholders}. */
  JsonSampleWriter(ExpectedSchema schema, Map<String, String> options) {
    this(
        schema,
        options,
        node -> {
          String text = Placeholders.textFor(node, schema);
          return Placeholders.isQuoted(node) ? JsonText.quote(text) : text;
        });
  }

  /** The options are those of a read and, for the form of a record, those of a write. */
  public JsonSampleWriter(ExpectedSchema schema, Map<String, String> options, Filler filler) {
    this.schema = schema;
    this.filler = filler;
    this.positional = Boolean.parseBoolean(options.get(JsonFileEncoder.POSITIONAL));
    this.rootIsArray = Boolean.parseBoolean(options.get(JsonFileEncoder.ROOT_IS_ARRAY));
    this.root = RootPath.parse(options.getOrDefault(JsonOptions.ROOT, ""));
    this.matching = new MatchingValues(schema.record(), options);
  }

  /** Adds these values to the sample, at a path of the schema. */
  void show(FieldPath path, ValueProfile values) {
    show(path, variantsOf(values));
  }

  /** The same for JSON texts. */
  public void show(FieldPath path, List<String> variants) {
    shown.computeIfAbsent(path, unused -> new ArrayList<>()).addAll(variants);
  }

  /** Adds these values to the sample, under a key that a struct of the schema lacks. */
  void showNewKey(FieldPath struct, String key, ValueProfile values) {
    if (!isKeyColumn(struct.child(key))) {
      newKeys.computeIfAbsent(struct, unused -> new LinkedHashMap<>()).put(key, variantsOf(values));
    }
  }

  /** JSON Lines. With nothing to show it still has a record, since a sample needs one. */
  public byte[] bytes() {
    List<String> records = variantsOf(schema.root());
    if (records.isEmpty()) {
      records.add(placeholder(schema.root()));
    }
    return IntStream.range(0, records.size())
        .mapToObj(index -> wrap(records.get(index), index) + "\n")
        .collect(joining())
        .getBytes(UTF_8);
  }

  private String wrap(String record, int index) {
    String json = rootIsArray ? array(List.of(record)) : record;
    if (root.isKeyed()) {
      json = object(Map.of(filler.keyIn(FieldPath.ROOT, index), json));
    }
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
      objects(fields, requiredFields(node)).forEach(members -> variants.add(struct(node, members)));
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
            objects(fields, Map.of()).forEach(members -> variants.add(object(members)));
          }
        });
    return variants;
  }

  /** A key that has run out of variants is left out, unless it has a placeholder. */
  private static List<Map<String, String>> objects(
      Map<String, List<String>> fields, Map<String, String> placeholders) {
    int count = fields.values().stream().mapToInt(List::size).max().orElse(0);
    List<Map<String, String>> objects = new ArrayList<>();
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
      objects.add(members);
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
      return struct(node, requiredFields(node));
    }
    if (node.type().element() != null) {
      return container(node, List.of());
    }
    return matching.jsonAt(node).orElseGet(() -> filler.valueAt(node));
  }

  private String struct(SchemaNode node, Map<String, String> members) {
    if (positional && node.path().isRoot()) {
      return array(
          node.children().stream()
              .filter(field -> !isKeyColumn(field.path()))
              .map(field -> members.getOrDefault(field.path().key(), "null"))
              .collect(toList()));
    }
    Map<String, String> keyed = new LinkedHashMap<>();
    members.forEach((key, json) -> keyed.put(filler.keyOf(node.path().child(key)), json));
    return object(keyed);
  }

  /** An array, or a map with made-up keys. */
  private String container(SchemaNode node, List<String> elements) {
    if (node.type() instanceof ArrayOf) {
      return array(elements);
    }
    Map<String, String> members = new LinkedHashMap<>();
    elements.forEach(element -> members.put(filler.keyIn(node.path(), members.size()), element));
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
