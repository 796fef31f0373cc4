package dev.jsonsample.processor.internal.java;

import java.util.ArrayList;
import java.util.List;

/** Cuts a long list into chunks, so that the code generated for each fits into one Java method. */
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
