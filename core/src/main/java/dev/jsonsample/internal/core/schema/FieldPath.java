package dev.jsonsample.internal.core.schema;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A place in a record's type, written as in {@code msg.events[].time}. Each step is a key, or
 * {@code []} for the elements of an array or the values of a map. A key that is not a plain word
 * goes in back quotes, and a back quote in it is doubled.
 */
public final class FieldPath implements Serializable {
  /** The record itself. */
  public static final FieldPath ROOT = new FieldPath(null, null);

  private static final long serialVersionUID = 1;
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

  private final @Nullable FieldPath parent;
  private final @Nullable String key;
  private final int hash;

  private FieldPath(@Nullable FieldPath parent, @Nullable String key) {
    this.parent = parent;
    this.key = key;
    this.hash = parent == null ? 0 : 31 * parent.hash + Objects.hashCode(key) + 1;
  }

  /**
   * Reads a path. Back quotes are needed only around a key that is empty or holds a dot, an opening
   * bracket or a back quote.
   *
   * @throws IllegalArgumentException with a message for the user, if the text is no path
   */
  public static FieldPath parse(String text) {
    FieldPath path = ROOT;
    int at = 0;
    while (at < text.length()) {
      if (!path.isRoot() && text.startsWith("[]", at)) {
        path = path.element();
        at += 2;
        continue;
      }
      if (!path.isRoot() && text.charAt(at++) != '.') {
        throw new IllegalArgumentException("expected '.' or '[]' at character " + at);
      }
      boolean quoted = text.startsWith("`", at);
      int end = quoted ? endOfQuotedKey(text, at) : endOfBareKey(text, at);
      String key = text.substring(at, end);
      path = path.child(quoted ? key.substring(1, key.length() - 1).replace("``", "`") : key);
      at = end;
    }
    return path;
  }

  private static int endOfQuotedKey(String text, int open) {
    int close = text.indexOf('`', open + 1);
    while (close >= 0 && text.startsWith("``", close)) {
      close = text.indexOf('`', close + 2);
    }
    if (close < 0) {
      throw new IllegalArgumentException(
          "the back quote at character " + (open + 1) + " is never closed");
    }
    return close + 1;
  }

  private static int endOfBareKey(String text, int start) {
    int end = start;
    while (end < text.length() && ".[`".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    if (end == start) {
      throw new IllegalArgumentException("expected a key at character " + (start + 1));
    }
    return end;
  }

  /** The key as a path step or an SQL identifier. */
  public static String quoteIfNeeded(String key) {
    return PLAIN_WORD.matcher(key).matches() ? key : "`" + key.replace("`", "``") + "`";
  }

  public FieldPath child(String key) {
    return new FieldPath(this, key);
  }

  /** The elements of this array, or the values of this map. */
  public FieldPath element() {
    return new FieldPath(this, null);
  }

  public boolean isRoot() {
    return parent == null;
  }

  /** Whether the last step is {@code []}. */
  public boolean isElement() {
    return parent != null && key == null;
  }

  public FieldPath parent() {
    return Objects.requireNonNull(parent, "the root has no parent");
  }

  /** The last step, which must be a key. */
  public String key() {
    return Objects.requireNonNull(key, "the last step is not a key");
  }

  /** The number of steps, which is how many objects and arrays enclose the values here. */
  public int depth() {
    return parent == null ? 0 : parent.depth() + 1;
  }

  /** The paths from the first step down to this one. Empty for the root. */
  public List<FieldPath> steps() {
    Deque<FieldPath> steps = new ArrayDeque<>();
    for (FieldPath step = this; !step.isRoot(); step = step.parent()) {
      steps.addFirst(step);
    }
    return new ArrayList<>(steps);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof FieldPath)) {
      return false;
    }
    FieldPath that = (FieldPath) other;
    return hash == that.hash
        && Objects.equals(key, that.key)
        && Objects.equals(parent, that.parent);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (FieldPath step : steps()) {
      if (step.isElement()) {
        text.append("[]");
      } else {
        text.append(text.length() == 0 ? "" : ".").append(quoteIfNeeded(step.key()));
      }
    }
    return text.toString();
  }
}
