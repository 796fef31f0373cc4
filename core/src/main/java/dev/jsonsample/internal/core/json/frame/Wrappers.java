package dev.jsonsample.internal.core.json.frame;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.Strings;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stack of open JSON arrays and objects that enclose the records being scanned. A value's
 * <i>level</i> is how many steps of the root path lead to it. An array passes its level on to its
 * elements, an object at the last level is a record, and any other object is a wrapper.
 */
final class Wrappers {
  /** The level of a value that the root path does not lead through. */
  private static final int OFF_PATH = -1;

  private static final int KEYS_SHOWN = 8;

  private final InputWindow window;
  private final JsonCursor in;
  private final RootPath root;
  private final Deque<Container> open = new ArrayDeque<>();
  private int openObjects;
  private int level;
  private boolean betweenItems;
  private boolean commaOptional;
  private byte @Nullable [] key;

  /** The first place in the outermost wrapper where the root path led nowhere. */
  private @Nullable Damage missingRoot;

  Wrappers(InputWindow window, JsonCursor in, RootPath root) {
    this.window = window;
    this.in = in;
    this.root = root;
  }

  void clear() {
    open.clear();
    openObjects = 0;
    key = null;
    missingRoot = null;
    passValue();
  }

  /** Whether a wrapper object is open, and not only arrays. */
  boolean isInObject() {
    return openObjects > 0;
  }

  boolean isEmpty() {
    return open.isEmpty();
  }

  /** Whether {@link #advance} comes next. Otherwise a value does, or the end of the input. */
  boolean isBetweenItems() {
    return betweenItems;
  }

  /** Whether the records are the members of an object. */
  boolean isKeyed() {
    return root.isKeyed();
  }

  boolean isAtRecords() {
    return level == root.depth();
  }

  /** The key that a final star matched, in UTF-8, while the cursor is in its member. */
  byte @Nullable [] key() {
    return key;
  }

  /** The bracket that closes the innermost container, or zero if there is none. */
  char closer() {
    return open.isEmpty() ? 0 : open.element().isObject ? '}' : ']';
  }

  /** Whether the innermost container is an object in which the next key of the root is sought. */
  boolean isSeekingKey() {
    return !open.isEmpty() && open.element().level != OFF_PATH && !isList(open.element());
  }

  /** Whether some open container lists records, or wrappers of records. */
  boolean isInList() {
    return open.stream().anyMatch(this::isList);
  }

  private boolean isList(Container container) {
    return container.isObject ? container.level == root.keys().size() : container.level != OFF_PATH;
  }

  /** Passes the opening bracket at the cursor. */
  void open() {
    if (open.size() == JsonCursor.MAX_DEPTH) {
      throw in.error(ValueSkipper.EXPECTED_DEPTH);
    }
    Container container = new Container(in.peek() == '{', level, window.offsetOf(in.position()));
    in.advance();
    open.push(container);
    openObjects += container.isObject ? 1 : 0;
    betweenItems = true;
  }

  /** Notes that the cursor has passed a value. */
  void passValue() {
    betweenItems = !open.isEmpty();
    commaOptional = false;
    level = 0;
  }

  /** Notes that the cursor has passed damage, which may have taken the next comma with it. */
  void passDamage() {
    passValue();
    passComment();
  }

  /** Notes that the cursor has passed a comment, which leaves the same thing to come next. */
  void passComment() {
    commaOptional = betweenItems;
  }

  /** Whether a byte that was found in place of a comma starts the container's next item. */
  boolean lacksCommaBefore(byte next) {
    return betweenItems
        && !commaOptional
        && (closer() == '}' ? next == '"' : next == '{' || next == '[');
  }

  /** Notes a scalar from an index to the cursor. Returns whether it is in a record's place. */
  boolean passScalar(int start) {
    boolean onPath = level != OFF_PATH;
    boolean underRootKey = onPath && isSeekingKey();
    if (underRootKey && missingRoot == null) {
      String value = Damage.excerpt(in.bytes(), start, in.position());
      String reason = root.prefix(level) + " holds " + value + ", not an object";
      missingRoot = Damage.missingRoot(window, root, window.offsetOf(start), reason);
    }
    passValue();
    return onPath && !underRootKey;
  }

  /**
   * Moves to the next value of the innermost container, or closes it. Returns damage if that closed
   * an outermost wrapper in which the root path led nowhere.
   */
  @Nullable Damage advance() {
    Container container = open.element();
    if (container.isObject && isList(container)) {
      key = null;
    }
    boolean needsComma = commaOptional ? in.peek() == ',' : container.hasItems;
    if (!needsComma && in.peek() == closer()) {
      in.advance();
      return close(container);
    }
    if (needsComma && !in.nextItem(closer())) {
      return close(container);
    }
    level = container.isObject ? levelOfNextKey(container) : container.level;
    container.hasItems = true;
    container.hasRootKey |= level != OFF_PATH;
    betweenItems = false;
    commaOptional = false;
    return null;
  }

  private int levelOfNextKey(Container wrapper) {
    in.startRecord();
    long span = Strings.readKey(in);
    if (wrapper.level == OFF_PATH) {
      return OFF_PATH;
    }
    if (isList(wrapper)) {
      key = Arrays.copyOfRange(Spans.bytes(in, span), Spans.start(span), Spans.end(span));
      return wrapper.level + 1;
    }
    String name = Spans.toString(in, span);
    if (name.equals(root.keys().get(wrapper.level))) {
      return wrapper.level + 1;
    }
    if (wrapper.otherKeys.size() < KEYS_SHOWN) {
      wrapper.otherKeys.add(Excerpt.shorten(name));
    }
    return OFF_PATH;
  }

  private @Nullable Damage close(Container container) {
    if (isSeekingKey() && !container.hasRootKey && missingRoot == null) {
      String others = container.otherKeys.stream().map(Excerpt::of).collect(joining(", "));
      String lack = "it lacks " + root.prefix(container.level + 1);
      String reason = others.isEmpty() ? lack : lack + ", and has [" + others + "]";
      missingRoot = Damage.missingRoot(window, root, container.offset, reason);
    }
    open.pop();
    passValue();
    if (!container.isObject || --openObjects > 0) {
      return null;
    }
    Damage damage = missingRoot;
    missingRoot = null;
    return damage;
  }

  private static final class Container {
    final boolean isObject;
    final int level;
    final long offset;
    final List<String> otherKeys = new ArrayList<>();
    boolean hasItems;
    boolean hasRootKey;

    Container(boolean isObject, int level, long offset) {
      this.isObject = isObject;
      this.level = level;
      this.offset = offset;
    }
  }
}
