package dev.jsonsample.internal.typed;

import dev.jsonsample.DriftReport;
import dev.jsonsample.internal.core.drift.csv.CsvAnalysis;
import dev.jsonsample.internal.core.drift.json.JsonAnalysis;
import dev.jsonsample.internal.core.drift.report.DriftResult;
import dev.jsonsample.internal.core.drift.report.ReportBuilder;
import dev.jsonsample.internal.core.drift.summary.DriftSummary;
import dev.jsonsample.internal.core.drift.summary.ExpectedSchema;
import dev.jsonsample.internal.source.drift.CsvSplitSummarizer;
import dev.jsonsample.internal.source.drift.JsonSplitSummarizer;
import dev.jsonsample.internal.source.drift.SplitSummarizer;
import dev.jsonsample.internal.source.drift.SummaryScan;
import dev.jsonsample.internal.spark.FileRelation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Runs a drift check, and is its report. */
final class DriftCheck implements DriftReport {
  private final DriftResult result;
  private final Supplier<byte[]> sample;

  private DriftCheck(DriftResult result, Supplier<byte[]> sample) {
    this.result = result;
    this.sample = sample;
  }

  /**
   * Checks the files of a read.
   *
   * @param read a rescuing read. It is not run, but gives the files and the options
   * @param format that of the read, which may differ from that of the samples
   */
  static DriftReport run(Dataset<Row> read, String format, SampleFacts facts) {
    FileRelation files = FileRelation.of(read);
    ExpectedSchema schema = facts.schema().withPartitionColumns(files.partitionColumns());
    boolean json = format.equals(ReadSettings.JSON);
    SplitSummarizer summarizer =
        json
            ? new JsonSplitSummarizer(read.sparkSession(), schema, files.options())
            : new CsvSplitSummarizer(read.sparkSession(), schema, files.options());
    DriftSummary summary = SummaryScan.run(files, summarizer);

    ReportBuilder report = new ReportBuilder(schema, summary);
    Supplier<byte[]> sample =
        json
            ? JsonAnalysis.run(schema, summary, report, facts.options())
            : CsvAnalysis.run(schema, summary, report, facts.options());
    return new DriftCheck(
        report.build(files::open, summarizer.transcodes()),
        format.equals(facts.format()) ? sample : DriftCheck::refuseSample);
  }

  private static byte[] refuseSample() {
    throw new IllegalStateException(
        "The data is not in the format of the samples, so it cannot be one of them. Add its new"
            + " fields with @Hint(path = ..., type = ..., add = true).");
  }

  @Override
  public boolean isClean() {
    return result.isClean();
  }

  @Override
  public String toJson() {
    return result.toJson();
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
    return result.toString();
  }
}
