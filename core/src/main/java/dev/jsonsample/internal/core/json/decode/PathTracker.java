package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.FieldPath;
import org.jspecify.annotations.Nullable;

/**
 * Tracks the path of the JSON value being decoded, such as {@code items[2].id}. Each decoder has a
 * tracker, with its path in the schema and the index or map key that it is reading. A schema is a
 * tree, so a decoder is never entered twice at once, and the chain of trackers is the path of the
 * current value.
 */
final class PathTracker {
  private final @Nullable PathTracker parent;
  private final FieldPath path;
  private final boolean mapValue;
  private final int depth;

  /** The index in the enclosing array, or the span of the key in the enclosing map. */
  long current;

  private PathTracker(@Nullable PathTracker parent, FieldPath path, boolean mapValue) {
    this.parent = parent;
    this.path = path;
    this.mapValue = mapValue;
    this.depth = parent == null ? 0 : parent.depth + 1;
  }

  static PathTracker root() {
    return new PathTracker(null, FieldPath.ROOT, false);
  }

  PathTracker field(String key) {
    return new PathTracker(this, path.child(key), false);
  }

  PathTracker element() {
    return new PathTracker(this, path.element(), false);
  }

  PathTracker mapValue() {
    return new PathTracker(this, path.element(), true);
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
