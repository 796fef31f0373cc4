package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.jsonschema.JsonSchema;
import dev.jsonsample.internal.core.jsonschema.Outline;
import dev.jsonsample.internal.core.jsonschema.Subschema;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Finds the record in a JSON Schema as the reader finds records in a document: under the {@code
 * root}, and inside any arrays. A schema that lacks the root's first key describes the record
 * itself.
 */
final class SchemaRoot {
  private static final int KEYS_SHOWN = 8;

  private final JsonSchema schema;

  private SchemaRoot(JsonSchema schema) {
    this.schema = schema;
  }

  /** The outline of a record, which has properties. Those of a tuple are {@link PositionalKeys}. */
  static Outline recordOf(JsonSchema schema, RootPath root, @Nullable RecordMatch only) {
    SchemaRoot finder = new SchemaRoot(schema);
    Subschema records = finder.under(root, finder.unwrap(schema.root()));
    Outline record = only == null ? schema.outline(records) : finder.selected(records, only);
    if (record.hasProperties()) {
      return record;
    }
    if (!record.tuple().isEmpty()) {
      return record.withTupleAsProperties(PositionalKeys::of);
    }
    throw noRecord(schema, record);
  }

  static Refusal noRecord(JsonSchema schema, Outline record) {
    String remedy =
        record.describesOtherKeys()
            ? "If the value of each key is a record, end root in *, as in root = \"*\""
            : "Name a schema that lists properties. For a part of a file, add its JSON pointer, as"
                + " in schema = \"api.json#/components/schemas/Order\"";
    return new Refusal(Problem.SCHEMA_NO_RECORD, SchemaFiles.ANCHOR, schema.place(), remedy);
  }

  /** A mistyped value is refused, since reads would pass over the kind that it was meant for. */
  private Outline selected(Subschema records, RecordMatch only) {
    Set<String> allowed = new TreeSet<>(schema.constantsAt(schema.outline(records), only.keys()));
    List<String> others = new ArrayList<>(only.values());
    others.removeAll(allowed);
    if (!allowed.isEmpty() && !others.isEmpty()) {
      throw ruledOut(only, others, " It allows " + SampleMatch.list(allowed) + ".");
    }
    return schema
        .outlineWhere(records, only.keys(), only.values())
        .orElseThrow(() -> ruledOut(only, only.values(), ""));
  }

  private static Refusal ruledOut(RecordMatch only, Collection<String> values, String advice) {
    return new Refusal(
        Problem.MATCH_RULED_OUT, SampleMatch.ANCHOR, only.path(), SampleMatch.list(values), advice);
  }

  private Subschema under(RootPath root, Subschema document) {
    Subschema value = document;
    Outline wrapper = schema.outline(value);
    if (!root.keys().isEmpty() && !schema.propertiesOf(wrapper).containsKey(root.keys().get(0))) {
      return document;
    }
    for (String key : root.keys()) {
      Subschema inner = schema.propertiesOf(wrapper).get(key);
      if (inner == null) {
        String reason = "the JSON Schema lacks " + Excerpt.of(key) + " there" + keysOf(wrapper);
        String remedy = "Give the keys that lead to the records";
        throw new Refusal(
            Problem.INVALID_ATTRIBUTE, RootAttribute.ANCHOR, "root", root, reason, remedy);
      }
      value = unwrap(inner);
      wrapper = schema.outline(value);
    }
    boolean isKeyed = root.isKeyed() && (!root.keys().isEmpty() || !wrapper.hasProperties());
    return isKeyed ? unwrap(schema.valuesOf(wrapper)) : value;
  }

  private String keysOf(Outline object) {
    return schema.propertiesOf(object).keySet().stream()
        .limit(KEYS_SHOWN)
        .map(Excerpt::of)
        .collect(joining(", ", object.hasProperties() ? ", and has " : "", ""));
  }

  /** The objects that a value is or that its arrays hold, or else its first tuple of scalars. */
  private Subschema unwrap(Subschema value) {
    List<Subschema> objects = new ArrayList<>();
    Subschema level = value;
    for (int depth = 0; depth < Limits.MAX_LEVELS; depth++) {
      Outline outline = schema.outline(level);
      if (outline.kinds().containsKey(Kind.OBJECT)) {
        objects.add(level);
      }
      if (objects.isEmpty() && !outline.tuple().isEmpty() && isScalar(outline.tuple().get(0))) {
        return level;
      }
      level = outline.items();
    }
    return schema.anyOf(objects);
  }

  private boolean isScalar(Subschema value) {
    return Collections.disjoint(schema.outline(value).jsonTypes(), Set.of(Kind.OBJECT, Kind.ARRAY));
  }
}
