package dev.jsonsample.internal.core.drift.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings of a report, in a form that a test can compare. */
public final class FindingLines {
  private FindingLines() {}

  /** Each finding as in {@code misfit qty x2 BIGINT -> DOUBLE}. */
  public static List<String> of(DriftResult report) {
    return report.entries.stream().map(FindingLines::lineOf).collect(Collectors.toList());
  }

  private static String lineOf(ReportEntry entry) {
    return Stream.of(
            entry.category.jsonName,
            entry.path,
            "x" + entry.count,
            entry.type,
            entry.newType == null ? null : "-> " + entry.newType)
        .filter(part -> part != null && !part.isEmpty())
        .collect(Collectors.joining(" "));
  }
}
