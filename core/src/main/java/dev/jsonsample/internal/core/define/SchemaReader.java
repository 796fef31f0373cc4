package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.tree.JsonDocument;
import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses a schema in the form of Spark's {@code StructType.json()}. Members may come in any order,
 * since PySpark and formatters sort them.
 */
public final class SchemaReader {
  private static final Pattern DECIMAL = Pattern.compile("decimal\\((\\d{1,2}), ?(\\d{1,2})\\)");

  private SchemaReader() {}

  /**
   * The record that the text describes.
   *
   * @throws IllegalArgumentException if it is no schema, with what was expected and where
   */
  public static Struct read(String text) {
    JsonDocument document = new JsonDocument("", text.getBytes(UTF_8));
    try {
      JsonValue root = document.parse();
      Type type = type(root);
      if (!(type instanceof Struct)) {
        throw root.error("a struct");
      }
      return (Struct) type;
    } catch (SyntaxError e) {
      Location at = document.locate(e.position());
      throw new IllegalArgumentException(
          "expected " + e.expected() + " at line " + at.line() + ", column " + at.column(), e);
    }
  }

  private static Type type(JsonValue type) {
    if (type.isString()) {
      return scalar(type);
    }
    for (JsonValue member : type.children()) {
      switch (member.key()) {
        case "fields":
          return struct(member);
        case "elementType":
          return new ArrayOf(type(member));
        case "valueType":
          return new MapOf(type(member));
        default: // The other members follow from these.
      }
    }
    throw type.error(type.isObject() ? "fields, elementType or valueType" : "a type");
  }

  private static Struct struct(JsonValue array) {
    if (!array.isArray()) {
      throw array.error("an array of fields");
    }
    Map<String, Field> fields = new LinkedHashMap<>();
    for (JsonValue object : array.children()) {
      Field field = field(object);
      if (fields.put(field.key(), field) != null) {
        throw object.error("only one field named " + Excerpt.of(field.key()));
      }
    }
    return new Struct(List.copyOf(fields.values()));
  }

  private static Field field(JsonValue field) {
    JsonValue name = field.get("name");
    JsonValue type = field.get("type");
    JsonValue nullable = field.get("nullable");
    if (nullable != null && !nullable.isBoolean()) {
      throw nullable.error("true or false");
    }
    if (name == null || !name.isString() || type == null) {
      throw field.error("a field with a name and a type");
    }
    boolean required = nullable != null && !nullable.isTrue();
    FieldRules rules = rules(field.get("metadata")).with(FieldRule.REQUIRED, required);
    return new Field(name.text(), type(type), rules);
  }

  /** Rules are text or booleans. Other metadata belongs to other tools, and is skipped. */
  private static FieldRules rules(@Nullable JsonValue object) {
    if (object == null || object.isNull()) {
      return FieldRules.NONE;
    }
    if (!object.isObject()) {
      throw object.error("metadata");
    }
    Map<String, Object> metadata = new HashMap<>();
    for (JsonValue entry : object.children()) {
      if (entry.isString() || entry.isBoolean()) {
        metadata.put(entry.key(), entry.isString() ? entry.text() : entry.isTrue());
      }
    }
    return FieldRules.ofMetadata(metadata);
  }

  private static Type scalar(JsonValue type) {
    String name = type.text();
    for (Scalar scalar : Scalar.declarable()) {
      if (scalar.typeName().equals(name)) {
        return scalar;
      }
    }
    Matcher decimal = DECIMAL.matcher(name);
    if (!decimal.matches()) {
      throw type.error("a supported type instead of " + Excerpt.shorten(name));
    }
    return new Decimal(Integer.parseInt(decimal.group(1)), Integer.parseInt(decimal.group(2)));
  }
}
