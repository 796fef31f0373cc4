package dev.jsonsample.internal.drift.report;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.DriftReport;
import dev.jsonsample.internal.drift.summary.Example;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.conf.Configuration;

/** The one {@link DriftReport}. */
public final class Report implements DriftReport {
  final long records;
  final List<Finding> findings;
  final List<String> neverSeen;
  final Positions positions;
  private final Supplier<byte[]> sample;

  /**
   * Settles the report, for which it may open the files of the examples.
   *
   * @param sample gives the content of the sample file
   */
  public Report(Findings found, Supplier<byte[]> sample, Example.Unit unit, Configuration hadoop) {
    this.records = found.records();
    this.findings = found.list();
    this.neverSeen = found.neverSeen();
    this.positions =
        new Positions(findings.stream().map(each -> each.example).collect(toList()), unit, hadoop);
    this.sample = sample;
  }

  @Override
  public boolean isClean() {
    return findings.stream().noneMatch(Finding::isDrift);
  }

  @Override
  public String toJson() {
    return ReportJson.of(this);
  }

  @Override
  public void writeSample(Path file) {
    byte[] content = sample.get();
    try {
      Path folder = file.toAbsolutePath().getParent();
      if (folder != null && !Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      try (OutputStream stored = Files.newOutputStream(file);
          OutputStream out =
              file.toString().endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
        out.write(content);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the sample " + file, e);
    }
  }

  @Override
  public String toString() {
    return ReportTable.of(this);
  }
}
