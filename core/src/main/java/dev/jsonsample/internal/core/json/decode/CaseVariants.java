package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Finds the keys that differ from a struct's fields in letter case alone. An object that has {@code
 * UserId} and lacks {@code userId} would else give a null in silence.
 */
final class CaseVariants {
  private static final int FILTER_BITS = 1 << 12;

  private final JsonCursor in;
  private final Predicate<String> isExempt;
  private final Map<String, List<Integer>> fieldsByFoldedKey = new HashMap<>();

  /**
   * A bit for the hash of each folded key, which rules out most keys before they become strings.
   */
  private final BitSet filter = new BitSet();

  /**
   * Prepares the search.
   *
   * @param isExempt whether a key is no variant in any case, as the key of a pruned field is
   */
  CaseVariants(JsonCursor in, Map<String, Integer> fieldsByKey, Predicate<String> isExempt) {
    this.in = in;
    this.isExempt = isExempt;
    fieldsByKey.forEach(
        (key, field) -> {
          String folded = fold(key);
          fieldsByFoldedKey.computeIfAbsent(folded, unused -> new ArrayList<>()).add(field);
          filter.set(folded.hashCode() & (FILTER_BITS - 1));
        });
  }

  /** Whether the key in this span, which no decoded field has, is a variant of one's. */
  boolean isVariant(long key) {
    if (!mayBeVariant(Spans.bytes(in, key), Spans.start(key), Spans.end(key))) {
      return false;
    }
    String name = Spans.toString(in, key);
    return !fieldsOf(name).isEmpty() && !isExempt.test(name);
  }

  /** The fields whose keys equal this one, case aside. */
  List<Integer> fieldsOf(String key) {
    return fieldsByFoldedKey.getOrDefault(fold(key), List.of());
  }

  /** For ASCII, this computes {@code fold(key).hashCode()} without the string. */
  private boolean mayBeVariant(byte[] bytes, int start, int end) {
    int hash = 0;
    for (int at = start; at < end; at++) {
      byte next = bytes[at];
      if (next < 0) {
        return true;
      }
      hash = 31 * hash + (next >= 'A' && next <= 'Z' ? next | 0x20 : next);
    }
    return filter.get(hash & (FILTER_BITS - 1));
  }

  /** Two keys fold alike if {@code equalsIgnoreCase} holds, which is how Spark compares names. */
  private static String fold(String key) {
    int[] folded =
        key.codePoints().map(Character::toUpperCase).map(Character::toLowerCase).toArray();
    return new String(folded, 0, folded.length);
  }
}
