package dev.jsonsample.internal.drift.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.drift.report.Placeholders;
import dev.jsonsample.internal.drift.summary.Site;
import dev.jsonsample.internal.drift.summary.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.StructType;

/**
 * Puts witnesses together into the fewest records that show them all. Each place has a list of
 * <i>variants</i>: the JSON texts that it must have somewhere in the sample. An array holds all the
 * variants of its elements at once, and an object's n-th variant has the n-th of each of its keys.
 */
final class JsonSampleFile {
  private final Site root;
  private final FieldPath rootPath;
  private final Map<Site, List<String>> shown = new HashMap<>();
  private final Map<Site, Map<String, List<String>>> newKeys = new HashMap<>();

  JsonSampleFile(Site root, Map<String, String> options) {
    this.root = root;
    this.rootPath = FieldPath.parse(options.getOrDefault("root", ""));
  }

  void show(Site site, Values values) {
    shown.computeIfAbsent(site, unused -> new ArrayList<>()).addAll(variantsOf(values));
  }

  void showNewKey(Site struct, String key, Values values) {
    newKeys.computeIfAbsent(struct, unused -> new LinkedHashMap<>()).put(key, variantsOf(values));
  }

  /** JSON Lines. With nothing to show it still has a record, since a sample needs one. */
  byte[] bytes() {
    List<String> records = variantsOf(root);
    return (records.isEmpty() ? List.of(placeholder(root)) : records)
        .stream().map(record -> wrap(record, rootPath) + "\n").collect(joining()).getBytes(UTF_8);
  }

  private static String wrap(String json, FieldPath path) {
    if (path.isRoot()) {
      return json;
    }
    return wrap(path.isElement() ? json : "{" + member(path.key(), json) + "}", path.parent());
  }

  private List<String> variantsOf(Site site) {
    List<String> variants = new ArrayList<>(shown.getOrDefault(site, List.of()));
    if (site.type() instanceof StructType) {
      Map<String, List<String>> fields = new LinkedHashMap<>();
      site.children().forEach(field -> fields.put(field.path().key(), variantsOf(field)));
      fields.putAll(newKeys.getOrDefault(site, Map.of()));
      variants.addAll(objects(fields, requiredFields(site)));
    } else if (!site.children().isEmpty()) {
      List<String> elements = variantsOf(site.children().get(0));
      if (!elements.isEmpty()) {
        variants.add(site.type() instanceof ArrayType ? array(elements) : map(elements));
      }
    }
    return variants;
  }

  /** A folded object shows no key, which would become a field unless the user adds the hint. */
  private static List<String> variantsOf(Values values) {
    List<String> variants = new ArrayList<>();
    Map<Kind, String> witnesses = Witnesses.of(values);
    boolean ofOneKind = witnesses.size() == 1;
    witnesses.forEach(
        (kind, text) -> {
          if (kind == Kind.ARRAY) {
            variants.add(array(ofOneKind ? variantsOf(values.elements()) : List.of()));
          } else if (kind != Kind.OBJECT) {
            variants.add(text);
          } else if (!ofOneKind || values.fields().isEmpty()) {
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
      StringJoiner object = new StringJoiner(",", "{", "}");
      fields.forEach(
          (key, variants) -> {
            int index = objects.size();
            String json = index < variants.size() ? variants.get(index) : placeholders.get(key);
            if (json != null) {
              object.add(member(key, json));
            }
          });
      objects.add(object.toString());
    }
    return objects;
  }

  private static Map<String, String> requiredFields(Site struct) {
    Map<String, String> placeholders = new LinkedHashMap<>();
    struct.children().stream()
        .filter(Site::isRequired)
        .forEach(field -> placeholders.put(field.path().key(), placeholder(field)));
    return placeholders;
  }

  private static String placeholder(Site site) {
    if (site.type() instanceof StructType) {
      return requiredFields(site).entrySet().stream()
          .map(field -> member(field.getKey(), field.getValue()))
          .collect(joining(",", "{", "}"));
    }
    if (!site.children().isEmpty()) {
      return site.type() instanceof ArrayType ? "[]" : "{}";
    }
    String text = Placeholders.textFor(site);
    return Placeholders.isQuoted(site) ? Examples.quote(text) : text;
  }

  private static String array(List<String> elements) {
    return "[" + String.join(",", elements) + "]";
  }

  private static String map(List<String> values) {
    StringJoiner map = new StringJoiner(",", "{", "}");
    for (int i = 0; i < values.size(); i++) {
      map.add(member("key" + (i + 1), values.get(i)));
    }
    return map.toString();
  }

  private static String member(String key, String json) {
    return Examples.quote(key) + ":" + json;
  }
}
