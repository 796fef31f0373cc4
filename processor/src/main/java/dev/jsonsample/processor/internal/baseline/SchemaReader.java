package dev.jsonsample.processor.internal.baseline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the names, types and NOT NULL of a schema in Spark's JSON form. Members may come in any
 * order, since PySpark and formatters sort them.
 */
final class SchemaReader {
  private static final Pattern DECIMAL = Pattern.compile("decimal\\((\\d{1,2}), ?(\\d{1,2})\\)");

  private final JsonParser json;

  private SchemaReader(JsonParser json) {
    this.json = json;
  }

  static Struct read(InputStream in) throws IOException {
    try (JsonParser json = new JsonFactory().createParser(in)) {
      json.nextToken();
      SchemaReader reader = new SchemaReader(json);
      if (reader.type() instanceof Struct record) {
        return record;
      }
      throw reader.expected("a struct");
    }
  }

  private Type type() throws IOException {
    if (json.hasToken(JsonToken.VALUE_STRING)) {
      return scalar(json.getText());
    }
    expect(JsonToken.START_OBJECT, "a type");
    Type type = null;
    for (String member = nextMember(); member != null; member = nextMember()) {
      switch (member) {
        case "fields" -> type = new Struct(fields());
        case "elementType" -> type = new ArrayOf(type());
        case "valueType" -> type = new MapOf(type());
        default -> json.skipChildren();
      }
    }
    if (type == null) {
      throw expected("fields, elementType or valueType");
    }
    return type;
  }

  private List<Field> fields() throws IOException {
    expect(JsonToken.START_ARRAY, "an array of fields");
    List<Field> fields = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      fields.add(field());
    }
    return fields;
  }

  private Field field() throws IOException {
    expect(JsonToken.START_OBJECT, "a field");
    String name = null;
    Type type = null;
    boolean nullable = true;
    for (String member = nextMember(); member != null; member = nextMember()) {
      switch (member) {
        case "name" -> name = json.getValueAsString();
        case "type" -> type = type();
        case "nullable" -> nullable = json.getBooleanValue();
        default -> {}
      }
      json.skipChildren();
    }
    if (name == null || type == null) {
      throw expected("a field with a name and a type");
    }
    return new Field(name, type, FieldRules.NONE.with(FieldRule.REQUIRED, !nullable));
  }

  private Type scalar(String name) throws JsonParseException {
    for (Scalar scalar : Scalar.declarable()) {
      if (SchemaWriter.nameOf(scalar).equals(name)) {
        return scalar;
      }
    }
    Matcher decimal = DECIMAL.matcher(name);
    if (!decimal.matches()) {
      throw expected("a supported type instead of " + name);
    }
    return new Decimal(Integer.parseInt(decimal.group(1)), Integer.parseInt(decimal.group(2)));
  }

  /** Moves to the next member's value and returns its name, or null at the object's end. */
  private @Nullable String nextMember() throws IOException {
    String name = json.nextFieldName();
    if (name != null) {
      json.nextToken();
    }
    return name;
  }

  private void expect(JsonToken token, String what) throws JsonParseException {
    if (!json.hasToken(token)) {
      throw expected(what);
    }
  }

  private JsonParseException expected(String what) {
    return new JsonParseException(json, "expected " + what);
  }
}
