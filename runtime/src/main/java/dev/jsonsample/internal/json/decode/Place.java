package dev.jsonsample.internal.json.decode;

import dev.jsonsample.internal.json.parse.JsonCursor;
import dev.jsonsample.internal.json.parse.Spans;
import dev.jsonsample.internal.rules.schema.FieldPath;
import org.jspecify.annotations.Nullable;

/**
 * Where a decoder stands in the schema, and which element it is at. A schema is a tree, so a
 * decoder is never entered twice at once, and the chain of places is the path of the current value.
 */
final class Place {
  private final @Nullable Place parent;
  private final FieldPath path;
  private final boolean mapValue;
  private final int depth;

  /** The index in the enclosing array, or the span of the key in the enclosing map. */
  long current;

  private Place(@Nullable Place parent, FieldPath path, boolean mapValue) {
    this.parent = parent;
    this.path = path;
    this.mapValue = mapValue;
    this.depth = parent == null ? 0 : parent.depth + 1;
  }

  static Place root() {
    return new Place(null, FieldPath.ROOT, false);
  }

  Place field(String key) {
    return new Place(this, path.child(key), false);
  }

  Place element() {
    return new Place(this, path.element(), false);
  }

  Place mapValue() {
    return new Place(this, path.element(), true);
  }

  FieldPath path() {
    return path;
  }

  /** How many objects and arrays of the record enclose the values here. */
  int depth() {
    return depth;
  }

  /** The path of the current value, with its indexes and map keys, as in {@code events[2].time}. */
  String exactPath(JsonCursor in) {
    if (parent == null) {
      return "";
    }
    if (!path.isElement()) {
      return parent.exactPath(in, path.key());
    }
    return mapValue
        ? parent.exactPath(in, Spans.toString(in, current))
        : parent.exactPath(in) + "[" + current + "]";
  }

  /** The same for a key of the current value. */
  String exactPath(JsonCursor in, String key) {
    return (parent == null ? "" : exactPath(in) + ".") + FieldPath.quoteIfNeeded(key);
  }
}
