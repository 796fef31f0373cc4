package dev.jsonsample.internal.core.drift.report;

import java.util.List;

/** The findings of a drift check. Immutable. */
public final class DriftResult {
  final long records;
  final List<ReportEntry> entries;
  final List<String> neverSeen;
  final ExamplePositions positions;

  DriftResult(
      long records, List<ReportEntry> entries, List<String> neverSeen, ExamplePositions positions) {
    this.records = records;
    this.entries = List.copyOf(entries);
    this.neverSeen = neverSeen;
    this.positions = positions;
  }

  /** Whether the schema covers the data. */
  public boolean isClean() {
    return entries.stream().noneMatch(ReportEntry::isDrift);
  }

  /** The whole report, in its stored format. */
  public String toJson() {
    return ReportJson.of(this);
  }

  /** The report as a table, for people. */
  @Override
  public String toString() {
    return ReportTable.of(this);
  }
}
