package dev.jsonsample.internal.core.json.frame;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The {@code root} option of a JSON read: the keys that lead from each top-level value to its
 * records. If it ends in {@code *}, the records are the members of the object there. A star in back
 * quotes, or one that is not last, is an ordinary key. Arrays are unwrapped at every step, so
 * {@code []} is optional.
 */
public final class RootPath {
  /** The top-level values are the records. */
  public static final RootPath NONE = new RootPath(List.of(), false);

  /** The column that takes a record's key under a root that ends in {@code *}. */
  public static final String KEY_COLUMN = "_key";

  private static final Pattern FINAL_STAR = Pattern.compile("(?:^|\\.)\\*(?:\\[])*+\\z");

  private final List<String> keys;
  private final boolean keyed;

  private RootPath(List<String> keys, boolean keyed) {
    this.keys = keys;
    this.keyed = keyed;
  }

  /**
   * Reads a root, which is empty for none.
   *
   * @throws IllegalArgumentException with a message for the user, if the text is no path
   */
  public static RootPath parse(String text) {
    List<String> keys =
        FieldPath.parse(text).steps().stream()
            .filter(step -> !step.isElement())
            .map(FieldPath::key)
            .collect(toList());
    boolean keyed = FINAL_STAR.matcher(text).find();
    return new RootPath(List.copyOf(keys.subList(0, keys.size() - (keyed ? 1 : 0))), keyed);
  }

  /** The keys, without the final star. */
  public List<String> keys() {
    return keys;
  }

  /** Whether it ends in {@code *}. */
  public boolean isKeyed() {
    return keyed;
  }

  public boolean isEmpty() {
    return depth() == 0;
  }

  /** How many objects enclose a record. */
  int depth() {
    return keys.size() + (keyed ? 1 : 0);
  }

  /** The first so many keys, as a path. */
  String prefix(int count) {
    return keys.stream().limit(count).map(FieldPath::quoteIfNeeded).collect(joining("."));
  }

  /** Text that {@link #parse} reads back. */
  @Override
  public String toString() {
    return prefix(keys.size()) + (!keyed ? "" : keys.isEmpty() ? "*" : ".*");
  }
}
