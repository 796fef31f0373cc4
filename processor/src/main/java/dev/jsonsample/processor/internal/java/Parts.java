package dev.jsonsample.processor.internal.java;

import java.util.ArrayList;
import java.util.List;

/** Cuts a list into parts whose code fits into one method. */
final class Parts {
  private Parts() {}

  static <T> List<List<T>> of(List<T> all, int size) {
    List<List<T>> parts = new ArrayList<>();
    for (int start = 0; start < all.size(); start += size) {
      parts.add(all.subList(start, Math.min(start + size, all.size())));
    }
    return parts;
  }
}
