package dev.jsonsample.internal.core.drift;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.text.Location;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The findings of a drift check, and a new sample file's text that covers them. Immutable. */
public final class DriftResult {
  /** Opens the files of the examples, so that their lines can be counted. */
  public interface FileOpener {
    /** The file from its first byte, decompressed if it is compressed. */
    InputStream open(String file) throws IOException;
  }

  final long records;

  /** By category, and then in the schema's order. */
  public final List<ReportEntry> entries;

  final List<String> neverSeen;
  final ExamplePositions positions;
  private final Supplier<byte[]> sample;

  DriftResult(ReportBuilder report, Supplier<byte[]> sample, FileOpener files, boolean transcoded) {
    this.records = report.summary.records();
    this.entries =
        report.entries.stream().sorted(comparing(entry -> entry.category)).collect(toList());
    this.neverSeen = report.neverSeenIn(report.schema.root()).collect(toList());
    this.positions = new ExamplePositions(entries, files, transcoded);
    this.sample = sample;
  }

  /** Whether the schema covers the data. */
  public boolean isClean() {
    return entries.stream().noneMatch(ReportEntry::isDrift);
  }

  /** The content of a sample file, in the format of the data. */
  public byte[] sample() {
    return sample.get();
  }

  /** The whole report, in its stored format. */
  public String toJson() {
    return ReportJson.of(this);
  }

  /** One finding, as that format has it. */
  public String toJson(ReportEntry entry) {
    return ReportJson.finding(entry, positions);
  }

  /** The line of a finding's example, or null if it is unknown. */
  public @Nullable Long lineOf(ReportEntry entry) {
    return positions.lineOf(entry.example.location());
  }

  /** The same for its offset in bytes. */
  public @Nullable Long offsetOf(ReportEntry entry) {
    Location example = entry.example.location();
    return ExamplePositions.hasByte(example) ? example.offset() : null;
  }

  /** The report as a table, for people. */
  @Override
  public String toString() {
    return ReportTable.of(this);
  }
}
