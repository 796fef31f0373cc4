package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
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
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses a schema in the form of Spark's {@code StructType.json()}. Members may come in any order,
 * since PySpark and formatters sort them.
 */
public final class SchemaReader {
  private static final Pattern DECIMAL = Pattern.compile("decimal\\((\\d{1,2}), ?(\\d{1,2})\\)");

  private final JsonCursor in = new JsonCursor(/* lineEndsAreSpace= */ true);
  private final ValueSkipper skipper = new ValueSkipper(in);

  private SchemaReader(byte[] json) {
    in.pointTo(Arrays.copyOf(json, json.length + JsonCursor.PADDING), 0, json.length);
  }

  /**
   * The record that the text describes.
   *
   * @throws IllegalArgumentException if it is no schema, with what was expected and where
   */
  public static Struct read(String text) {
    byte[] json = text.getBytes(UTF_8);
    try {
      return new SchemaReader(json).record();
    } catch (SyntaxError e) {
      String[] lines = new String(json, 0, e.position(), UTF_8).split("\r\n?|\n", -1);
      int column = lines[lines.length - 1].length() + 1;
      throw new IllegalArgumentException(
          "expected " + e.expected() + " at line " + lines.length + ", column " + column, e);
    }
  }

  private Struct record() {
    in.peekToken();
    int start = in.position();
    skipper.skip(0); // Checks the syntax, and bounds the depth to which the methods below recurse.
    in.moveTo(start);
    Type type = type();
    if (!(type instanceof Struct)) {
      throw new SyntaxError(start, "a struct");
    }
    return (Struct) type;
  }

  private Type type() {
    if (in.peek() == '"') {
      return scalar();
    }
    Type type = null;
    for (boolean more = enter('{', '}', "a type"); more; more = in.nextItem('}')) {
      switch (key()) {
        case "fields":
          type = struct();
          break;
        case "elementType":
          type = new ArrayOf(type());
          break;
        case "valueType":
          type = new MapOf(type());
          break;
        default:
          skipper.skip(0);
      }
    }
    if (type == null) {
      throw in.error("fields, elementType or valueType");
    }
    return type;
  }

  private Struct struct() {
    Map<String, Field> fields = new LinkedHashMap<>();
    for (boolean more = enter('[', ']', "an array of fields"); more; more = in.nextItem(']')) {
      int start = in.position();
      Field field = field();
      if (fields.put(field.key(), field) != null) {
        throw new SyntaxError(start, "only one field named " + Excerpt.of(field.key()));
      }
    }
    return new Struct(List.copyOf(fields.values()));
  }

  private Field field() {
    String name = null;
    Type type = null;
    boolean nullable = true;
    FieldRules rules = FieldRules.NONE;
    for (boolean more = enter('{', '}', "a field"); more; more = in.nextItem('}')) {
      switch (key()) {
        case "name":
          name = string();
          break;
        case "type":
          type = type();
          break;
        case "nullable":
          nullable = bool();
          break;
        case "metadata":
          rules = rules();
          break;
        default:
          skipper.skip(0);
      }
    }
    if (name == null || type == null) {
      throw in.error("a field with a name and a type");
    }
    return new Field(name, type, rules.with(FieldRule.REQUIRED, !nullable));
  }

  /** Rules are text or booleans. Other metadata belongs to other tools, and is skipped. */
  private FieldRules rules() {
    Map<String, Object> metadata = new HashMap<>();
    for (boolean more = !in.skipNull() && enter('{', '}', "metadata");
        more;
        more = in.nextItem('}')) {
      String name = key();
      if (in.peek() == '"') {
        metadata.put(name, string());
      } else if (in.peek() == 't' || in.peek() == 'f') {
        metadata.put(name, bool());
      } else {
        skipper.skip(0);
      }
    }
    return FieldRules.ofMetadata(metadata);
  }

  private Type scalar() {
    int start = in.position();
    String name = string();
    for (Scalar scalar : Scalar.declarable()) {
      if (scalar.typeName().equals(name)) {
        return scalar;
      }
    }
    Matcher decimal = DECIMAL.matcher(name);
    if (!decimal.matches()) {
      throw new SyntaxError(start, "a supported type instead of " + Excerpt.shorten(name));
    }
    return new Decimal(Integer.parseInt(decimal.group(1)), Integer.parseInt(decimal.group(2)));
  }

  /** Moves into the object or array that must start here, and returns whether it has an item. */
  private boolean enter(char open, char close, String what) {
    if (in.peek() != open) {
      throw in.error(what);
    }
    return in.enter(close);
  }

  private String key() {
    return Spans.toString(in, Strings.readKey(in));
  }

  private String string() {
    if (in.peek() != '"') {
      throw in.error("a string");
    }
    return Spans.toString(in, Strings.read(in));
  }

  private boolean bool() {
    boolean value = in.skipTrue();
    if (!value && !in.skipFalse()) {
      throw in.error("true or false");
    }
    return value;
  }
}
