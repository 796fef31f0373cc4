package dev.jsonsample.internal.core.json.decode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.text.Swar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds JSON keys that differ from a struct's fields in letter case alone. An object that has
 * {@code UserId} and lacks {@code userId} would otherwise silently give a null.
 */
final class CaseVariants {
  private static final int FILTER_HASH_BITS = 12;

  private final JsonCursor in;
  private final Map<String, List<Integer>> fieldsByFoldedKey = new HashMap<>();

  /** A bit for the hash of each field's key. It rules out most keys before they become strings. */
  private final BitSet filter = new BitSet();

  CaseVariants(JsonCursor in, Map<String, Integer> fieldsByKey) {
    this.in = in;
    fieldsByKey.forEach(
        (key, field) -> {
          String folded = fold(key);
          fieldsByFoldedKey.computeIfAbsent(folded, unused -> new ArrayList<>()).add(field);
          byte[] utf8 = folded.getBytes(UTF_8);
          int hash = asciiHash(Arrays.copyOf(utf8, utf8.length + Long.BYTES), 0, utf8.length);
          if (hash >= 0) {
            filter.set(hash);
          }
        });
  }

  /** Whether the key in this span, which the schema lacks, is a variant of a field's. */
  boolean isVariant(long key) {
    int hash = asciiHash(Spans.bytes(in, key), Spans.start(key), Spans.end(key));
    return (hash < 0 || filter.get(hash)) && !fieldsOf(Spans.toString(in, key)).isEmpty();
  }

  /** The fields whose keys equal this one, case aside. */
  List<Integer> fieldsOf(String key) {
    return fieldsByFoldedKey.getOrDefault(fold(key), List.of());
  }

  /**
   * A hash that ignores the one bit in which ASCII's cases differ, or -1 if the key is not ASCII.
   */
  private static int asciiHash(byte[] bytes, int start, int end) {
    long hash = 0;
    for (int at = start; at < end; at += Long.BYTES) {
      long word = Swar.get(bytes, at) & Swar.upToBytes(end - at);
      if ((word & Swar.FLAGS) != 0) {
        return -1;
      }
      hash = (hash ^ (word | 0x20 * Swar.EACH_BYTE)) * Swar.GOLDEN_RATIO;
    }
    return (int) (hash >>> (Long.SIZE - FILTER_HASH_BITS));
  }

  /** Two keys fold alike if {@code equalsIgnoreCase} holds, which is how Spark compares names. */
  private static String fold(String key) {
    int[] folded =
        key.codePoints().map(Character::toUpperCase).map(Character::toLowerCase).toArray();
    return new String(folded, 0, folded.length);
  }
}
