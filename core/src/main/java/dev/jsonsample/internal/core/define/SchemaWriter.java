package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.JsonText;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Writes a schema in the form of Spark's {@code StructType.json()}. */
public final class SchemaWriter implements Type.Visitor<String> {
  private SchemaWriter() {}

  public static String write(Struct record) {
    return record.accept(new SchemaWriter());
  }

  @Override
  public String scalar(Scalar scalar) {
    return quote(scalar.typeName());
  }

  @Override
  public String decimal(Decimal decimal) {
    return quote(decimal.ddl().toLowerCase(Locale.ROOT));
  }

  @Override
  public String array(ArrayOf array) {
    return String.format(
        "{\"type\":\"array\",\"elementType\":%s,\"containsNull\":true}",
        array.element().accept(this));
  }

  @Override
  public String map(MapOf map) {
    return String.format(
        "{\"type\":\"map\",\"keyType\":\"string\",\"valueType\":%s,\"valueContainsNull\":true}",
        map.element().accept(this));
  }

  @Override
  public String struct(Struct struct) {
    return struct.fields().stream()
        .map(this::field)
        .collect(joining(",", "{\"type\":\"struct\",\"fields\":[", "]}"));
  }

  private String field(Field field) {
    StringJoiner metadata = new StringJoiner(",");
    for (Map.Entry<String, Object> rule : field.rules().toMetadata().entrySet()) {
      Object value = rule.getValue();
      metadata.add(
          quote(rule.getKey()) + ":" + (value instanceof String ? quote((String) value) : value));
    }
    return String.format(
        "{\"name\":%s,\"type\":%s,\"nullable\":%s,\"metadata\":{%s}}",
        quote(field.key()), field.type().accept(this), !field.required(), metadata);
  }

  /** Surrogates are escaped, because UTF-8 cannot hold one that lacks its other half. */
  private static String quote(String text) {
    StringBuilder json = new StringBuilder();
    for (char c : JsonText.quote(text).toCharArray()) {
      json.append(Character.isSurrogate(c) ? JsonText.escape(c) : String.valueOf(c));
    }
    return json.toString();
  }
}
