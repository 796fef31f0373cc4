package dev.jsonsample.benchmarks;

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
    StringBuilder table = new StringBuilder(HEADER);
    for (Comparison comparison : comparisons) {
      String title = comparison.title();
      for (Timing timing : comparison.timings()) {
        table.append(
            String.format(
                Locale.ROOT,
                "| %s | %s | %.0f | %.2f | %.0f | %.2f× |\n",
                title,
                timing.name().replace("|", "\\|"),
                timing.megabytes(),
                timing.seconds(),
                timing.megabytesPerSecond(),
                comparison.relativeTime(timing)));
        title = "";
      }
    }
    return table.toString();
  }
}
