package dev.jsonsample.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.benchmarks.Comparison.Timing;
import java.util.List;
import java.util.Locale;

/** Renders comparisons as one table. */
final class MarkdownTable {
  private static final String HEADER =
      """
      | Scenario | Reader | MB | Seconds | MB/s | Relative time |
      |---|---|--:|--:|--:|--:|
      """;

  private MarkdownTable() {}

  static String of(List<Comparison> comparisons) {
    return comparisons.stream().map(MarkdownTable::rows).collect(joining("", HEADER, ""));
  }

  static String rows(Comparison comparison) {
    StringBuilder rows = new StringBuilder();
    for (Timing timing : comparison.timings()) {
      rows.append(
          String.format(
              Locale.ROOT,
              "| %s | %s | %.1f | %.3f | %.0f | %.2f× |\n",
              rows.isEmpty() ? comparison.title() : "",
              timing.name().replace("|", "\\|"),
              timing.megabytes(),
              timing.seconds(),
              timing.megabytesPerSecond(),
              comparison.relativeTime(timing)));
    }
    return rows.toString();
  }
}
