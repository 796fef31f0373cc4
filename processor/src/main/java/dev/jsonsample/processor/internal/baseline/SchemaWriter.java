package dev.jsonsample.processor.internal.baseline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Map;

/** Writes a schema as Spark's {@code StructType.json()} does. */
public final class SchemaWriter {
  private static final Map<Type, String> RENAMED =
      Map.of(
          Scalar.TINYINT,
          "byte",
          Scalar.SMALLINT,
          "short",
          Scalar.INT,
          "integer",
          Scalar.BIGINT,
          "long");

  private final JsonGenerator json;

  private SchemaWriter(JsonGenerator json) {
    this.json = json;
  }

  public static void write(Struct record, OutputStream out) throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      new SchemaWriter(json).type(record);
    }
  }

  /** The name of a scalar or decimal type in Spark's JSON form, which is not always its DDL. */
  static String nameOf(Type type) {
    return RENAMED.getOrDefault(type, type.ddl().toLowerCase(Locale.ROOT));
  }

  private void type(Type type) throws IOException {
    if (type instanceof Struct struct) {
      struct(struct);
    } else if (type instanceof ArrayOf array) {
      array(array);
    } else if (type instanceof MapOf map) {
      map(map);
    } else {
      json.writeString(nameOf(type));
    }
  }

  private void struct(Struct struct) throws IOException {
    open("struct");
    json.writeArrayFieldStart("fields");
    for (Field field : struct.fields()) {
      field(field);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void field(Field field) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", field.key());
    typeMember("type", field.type());
    json.writeBooleanField("nullable", !field.required());
    json.writeObjectFieldStart("metadata");
    for (Map.Entry<String, Object> entry : field.rules().toMetadata().entrySet()) {
      json.writeObjectField(entry.getKey(), entry.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  private void array(ArrayOf array) throws IOException {
    open("array");
    typeMember("elementType", array.element());
    json.writeBooleanField("containsNull", true);
    json.writeEndObject();
  }

  private void map(MapOf map) throws IOException {
    open("map");
    typeMember("keyType", Scalar.STRING);
    typeMember("valueType", map.element());
    json.writeBooleanField("valueContainsNull", true);
    json.writeEndObject();
  }

  private void open(String kind) throws IOException {
    json.writeStartObject();
    json.writeStringField("type", kind);
  }

  private void typeMember(String name, Type type) throws IOException {
    json.writeFieldName(name);
    type(type);
  }
}
