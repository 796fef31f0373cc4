package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes a drift report as about a screen of text: a verdict, a table, and what to do. */
final class ReportTable {
  private static final List<String> HEADINGS =
      List.of("FINDING", "PATH", "COUNT", "TYPE", "EXAMPLE", "AT");
  private static final int MAX_LISTED = 25;
  private static final int MAX_PATH = 100;
  private static final int MAX_TYPE = 48;
  private static final int MAX_EXAMPLE = 32;

  private final DriftResult report;
  private final List<ReportEntry> shown = new ArrayList<>();
  private final List<String> lines = new ArrayList<>();

  private ReportTable(DriftResult report) {
    this.report = report;
    report.entries.stream()
        .collect(groupingBy(finding -> finding.category, TreeMap::new, toList()))
        .values()
        .forEach(ofOneCategory -> ofOneCategory.stream().limit(MAX_LISTED).forEach(shown::add));
  }

  static String of(DriftResult report) {
    return new ReportTable(report).text();
  }

  private String text() {
    lines.add(
        (report.isClean() ? "No drift in " : "Drift in ")
            + counted(report.records, "record")
            + ".");
    if (!shown.isEmpty()) {
      addTable();
    }
    if (!report.neverSeen.isEmpty()) {
      int more = report.neverSeen.size() - MAX_LISTED;
      lines.add("");
      lines.add(
          "Never seen: "
              + report.neverSeen.stream().limit(MAX_LISTED).collect(joining(", "))
              + (more > 0 ? " and " + number(more) + " more" : ""));
    }
    if (!report.isClean()) {
      addAdvice();
    }
    return lines.stream().map(Excerpt::printable).collect(joining("\n"));
  }

  private void addTable() {
    String folder = commonFolder();
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    shown.forEach(finding -> rows.add(cellsOf(finding, folder)));
    lines.add("");
    lines.addAll(TextTable.lines(rows, Set.of("COUNT")));
    int more = report.entries.size() - shown.size();
    if (more > 0) {
      lines.add("... and " + counted(more, "more finding") + ", which toJson() lists");
    }
    lines.add("");
    shown.stream()
        .filter(finding -> finding.category == ReportEntry.Category.MALFORMED)
        .forEach(finding -> lines.add("The first malformed record: " + finding.example.text()));
    if (!folder.isEmpty()) {
      lines.add("Files are in " + folder);
    }
  }

  private List<String> cellsOf(ReportEntry finding, String folder) {
    String type = cut(finding.type, finding.newType == null ? MAX_TYPE : MAX_TYPE / 2);
    String newType = Objects.equals(finding.type, finding.newType) ? null : finding.newType;
    boolean malformed = finding.category == ReportEntry.Category.MALFORMED;
    return List.of(
        finding.category.label,
        cut(finding.path, MAX_PATH),
        number(finding.count),
        type + (type.isEmpty() || newType == null ? "" : " -> ") + cut(newType, MAX_TYPE),
        malformed ? "see below" : cut(finding.example.text(), MAX_EXAMPLE),
        finding.example.location().file().substring(folder.length())
            + report.positions.describe(finding.example.location()));
  }

  private String commonFolder() {
    String folder = shown.get(0).example.location().file();
    folder = folder.substring(0, folder.lastIndexOf('/') + 1);
    for (ReportEntry finding : shown) {
      while (!finding.example.location().file().startsWith(folder)) {
        folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
      }
    }
    return folder;
  }

  private void addAdvice() {
    lines.add("");
    lines.add("To do:");
    if (report.entries.stream().anyMatch(finding -> finding.isDrift() && finding.advice == null)) {
      lines.add(
          "- Call writeSample and add its file to the annotation's `value`. The schema then has"
              + " the types above.");
    }
    shown.stream()
        .map(finding -> finding.advice)
        .filter(Objects::nonNull)
        .forEach(advice -> lines.add("- " + advice));
  }

  private static String cut(@Nullable String text, int maxCodePoints) {
    return text == null ? "" : Excerpt.shorten(text, maxCodePoints);
  }

  private static String counted(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  private static String number(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
