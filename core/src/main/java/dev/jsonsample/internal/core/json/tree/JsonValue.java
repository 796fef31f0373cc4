package dev.jsonsample.internal.core.json.tree;

import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One value of a {@link JsonDocument}. Two values are equal only if they stand at one place. */
public final class JsonValue {
  private static final int MAX_POINTER_LENGTH = 300;

  private final JsonDocument document;
  private final @Nullable JsonValue parent;
  private final String key;
  private final int offset;

  // The document sets these while it parses the value.
  String text = "";
  Map<String, JsonValue> children = Map.of();

  JsonValue(JsonDocument document, @Nullable JsonValue parent, String key, int offset) {
    this.document = document;
    this.parent = parent;
    this.key = key;
    this.offset = offset;
  }

  public JsonDocument document() {
    return document;
  }

  /** The object or array that holds this value. Null for the document's root. */
  public @Nullable JsonValue parent() {
    return parent;
  }

  /** Its key in that object, or its index in that array. */
  public String key() {
    return key;
  }

  public boolean isObject() {
    return document.byteAt(offset) == '{';
  }

  public boolean isArray() {
    return document.byteAt(offset) == '[';
  }

  public boolean isString() {
    return document.byteAt(offset) == '"';
  }

  public boolean isNull() {
    return document.byteAt(offset) == 'n';
  }

  public boolean isTrue() {
    return document.byteAt(offset) == 't';
  }

  public boolean isBoolean() {
    return isTrue() || document.byteAt(offset) == 'f';
  }

  /** The content of a string, or any other scalar as it is written. Empty for a container. */
  public String text() {
    return text;
  }

  /** An object's members or an array's elements, in order. Of a repeated key, the last counts. */
  public Collection<JsonValue> children() {
    return Collections.unmodifiableCollection(children.values());
  }

  /** The child with this key or index, if there is one. */
  public @Nullable JsonValue get(String key) {
    return children.get(key);
  }

  /** The content of the string under this key. Empty if there is no such string. */
  public String stringAt(String key) {
    JsonValue child = children.get(key);
    return child != null && child.isString() ? child.text : "";
  }

  /** The value that a JSON pointer (RFC 6901) such as {@code /a/0} leads to from here, if any. */
  public @Nullable JsonValue at(String pointer) {
    JsonValue value = this;
    String[] steps = pointer.split("/", -1);
    for (int i = 1; i < steps.length && value != null; i++) {
      value = value.get(steps[i].replace("~1", "/").replace("~0", "~"));
    }
    return value;
  }

  private String pointer() {
    return parent == null ? "" : parent.pointer() + "/" + key.replace("~", "~0").replace("/", "~1");
  }

  /** This takes a pass over the file, so it is for messages only. */
  public Location location() {
    return document.locate(offset);
  }

  /** The error for finding this value where another was expected. */
  public SyntaxError error(String expected) {
    return new SyntaxError(offset, expected);
  }

  /** The value for a message, to follow the word "found". */
  public String describe() {
    if (isObject() || isArray()) {
      return isObject() ? "an object" : "an array";
    }
    return isString() ? Excerpt.of(text) : Excerpt.shorten(text);
  }

  /** Its place for a message, as in {@code order.json:7:15 (#/properties/id)}. */
  @Override
  public String toString() {
    return location() + " (#" + Excerpt.shorten(pointer(), MAX_POINTER_LENGTH) + ")";
  }
}
