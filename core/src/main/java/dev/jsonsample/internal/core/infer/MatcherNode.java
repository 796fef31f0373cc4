package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One path of a {@link ProfileMatcher}: its profile, and the way from a predicted key to the node
 * below. A child is made when it is first needed, so the profile may grow between records.
 */
final class MatcherNode {
  final ValueProfile profile;

  private final JsonCursor in;
  private final Map<String, Integer> indexes = new HashMap<>();
  private MatcherNode[] children = {};
  private @Nullable MatcherNode elements;
  private @Nullable MatcherNode mapValues;
  private @Nullable KeyMatcher keys;

  /** How many keys were looked up by name since {@link #keys} was made. */
  private int lookUps;

  MatcherNode(ValueProfile profile, JsonCursor in) {
    this.profile = profile;
    this.in = in;
  }

  /**
   * The matcher for the next object here. A new one takes in the keys that were found since the
   * last, once looking them up by name has cost as much as making it will.
   */
  KeyMatcher keys() {
    if (keys == null || lookUps > indexes.size()) {
      keys = new KeyMatcher(in, indexes, name -> false);
      lookUps = 0;
    }
    return keys;
  }

  /** The node of the key that the matcher gave last, or null if the profile lacks it. */
  @Nullable MatcherNode atKey(Key key) {
    return key.field() == Key.UNKNOWN ? atUnknownKey(key) : children[key.field()];
  }

  private @Nullable MatcherNode atUnknownKey(Key key) {
    if (profile.isMap()) {
      mapValues = mapValues == null ? new MatcherNode(profile.asMap(), in) : mapValues;
      return mapValues;
    }
    lookUps++;
    return named(Objects.requireNonNull(keys).nameOf(key));
  }

  /** The same for a value of a record that is an array. Such values come in their order. */
  @Nullable MatcherNode atPosition(int position) {
    return position < indexes.size() ? children[position] : named(PositionalKeys.of(position));
  }

  private @Nullable MatcherNode named(String name) {
    Integer index = indexes.get(name);
    if (index != null) {
      return children[index];
    }
    ValueProfile values = profile.knownField(name);
    if (values == null) {
      return null;
    }
    int next = indexes.size();
    if (next == children.length) {
      children = Arrays.copyOf(children, 2 * next + 1);
    }
    indexes.put(name, next);
    children[next] = new MatcherNode(values, in);
    return children[next];
  }

  /** The node of the elements of arrays, or null if the profile has seen none. */
  @Nullable MatcherNode elements() {
    if (elements == null && profile.knownElements() != null) {
      elements = new MatcherNode(profile.elements(), in);
    }
    return elements;
  }
}
