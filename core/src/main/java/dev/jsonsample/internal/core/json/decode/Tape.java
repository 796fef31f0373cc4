package dev.jsonsample.internal.core.json.decode;

import java.util.Arrays;

/** The staged structs, arrays and maps of the current record, each a run of words. */
final class Tape {
  private long[] words = new long[256];
  private int size;

  /** The current array; growth replaces it. */
  long[] words() {
    return words;
  }

  void clear() {
    size = 0;
  }

  /** Adds {@code count} words, whose content is undefined, and returns where they start. */
  int extend(int count) {
    int start = size;
    size = start + count;
    if (size > words.length) {
      words = Arrays.copyOf(words, Math.max(size, words.length + words.length / 2));
    }
    return start;
  }

  /** How many words hold one bit for each of {@code count} things. */
  static int maskWords(int count) {
    return (count + 63) >>> 6;
  }
}
