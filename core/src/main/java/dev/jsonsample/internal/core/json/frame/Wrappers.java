package dev.jsonsample.internal.core.json.frame;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The arrays and objects that are open around the cursor, outside any record. A value's
 * <i>level</i> is how many keys of the root path lead to it. An array passes its level on to its
 * elements, an object at the last level is a record, and any other object is a wrapper.
 */
final class Wrappers {
  /** The level of a value that the root path does not lead through. */
  private static final int OFF_PATH = -1;

  private final JsonCursor in;
  private final List<String> root;
  private final Deque<Open> open = new ArrayDeque<>();
  private int openObjects;
  private int level;
  private boolean betweenItems;
  private boolean rootLacking;

  Wrappers(JsonCursor in, List<String> root) {
    this.in = in;
    this.root = root;
  }

  void clear() {
    open.clear();
    openObjects = 0;
    rootLacking = false;
    passValue();
  }

  boolean isEmpty() {
    return open.isEmpty();
  }

  /** Whether {@link #advance} comes next. Otherwise a value does, or the end of the input. */
  boolean isBetweenItems() {
    return betweenItems;
  }

  boolean isAtRecords() {
    return level == root.size();
  }

  String expected() {
    return "records under the root path "
        + root.stream().map(FieldPath::quoteIfNeeded).collect(Collectors.joining("."));
  }

  /** Passes the opening bracket at the cursor. */
  void open() {
    if (open.size() == JsonCursor.MAX_DEPTH) {
      throw in.error(ValueSkipper.EXPECTED_DEPTH);
    }
    Open container = new Open(in.peek() == '{', level);
    in.advance();
    open.push(container);
    openObjects += container.isObject ? 1 : 0;
    betweenItems = true;
  }

  /** Notes that the cursor has passed a value. */
  void passValue() {
    betweenItems = !open.isEmpty();
    level = 0;
  }

  /** Does the same for a scalar, and returns whether it stands in the place of a record. */
  boolean passScalar() {
    boolean onPath = level != OFF_PATH;
    boolean underKey = !open.isEmpty() && open.element().isObject;
    rootLacking |= onPath && underKey;
    passValue();
    return onPath && !underKey;
  }

  /**
   * Moves to the next value of the innermost container, or closes it. Returns true if that closed
   * an outermost wrapper in which the root path led to no records.
   */
  boolean advance() {
    Open container = open.element();
    char close = container.isObject ? '}' : ']';
    if (container.hasItems ? !in.nextItem(close) : skip(close)) {
      return close(container);
    }
    level = container.isObject ? levelOfNextKey(container) : container.level;
    container.hasItems = true;
    container.hasRootKey |= level != OFF_PATH;
    betweenItems = false;
    return false;
  }

  private boolean skip(char close) {
    boolean found = in.peek() == close;
    if (found) {
      in.advance();
    }
    return found;
  }

  private int levelOfNextKey(Open wrapper) {
    in.startRecord();
    long key = Strings.readKey(in);
    boolean onPath =
        wrapper.level != OFF_PATH && Spans.toString(in, key).equals(root.get(wrapper.level));
    return onPath ? wrapper.level + 1 : OFF_PATH;
  }

  private boolean close(Open container) {
    open.pop();
    passValue();
    if (!container.isObject) {
      return false;
    }
    rootLacking |= container.level != OFF_PATH && !container.hasRootKey;
    if (--openObjects > 0 || !rootLacking) {
      return false;
    }
    rootLacking = false;
    return true;
  }

  private static final class Open {
    final boolean isObject;
    final int level;
    boolean hasItems;
    boolean hasRootKey;

    Open(boolean isObject, int level) {
      this.isObject = isObject;
      this.level = level;
    }
  }
}
