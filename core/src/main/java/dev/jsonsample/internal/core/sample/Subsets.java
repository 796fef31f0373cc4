package dev.jsonsample.internal.core.sample;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the fewest examples of a field that say as much as all of them. */
final class Subsets {
  private static final int LARGEST_TRIED = 3;

  private Subsets() {}

  /** The first of the smallest subsets that are enough, or all the items if no small one is. */
  static <T> List<T> smallest(List<T> items, Predicate<List<T>> isEnough) {
    return IntStream.rangeClosed(1, LARGEST_TRIED)
        .boxed()
        .flatMap(size -> ofSize(items, size))
        .filter(isEnough)
        .findFirst()
        .orElse(items);
  }

  private static <T> Stream<List<T>> ofSize(List<T> items, int size) {
    if (size == 0) {
      return Stream.of(List.of());
    }
    return IntStream.range(0, items.size())
        .boxed()
        .flatMap(
            last ->
                ofSize(items.subList(0, last), size - 1)
                    .map(
                        before ->
                            Stream.concat(before.stream(), Stream.of(items.get(last)))
                                .collect(toList())));
  }
}
