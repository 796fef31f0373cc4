package dev.jsonsample.internal.typed;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.jsonsample.DriftFinding;
import dev.jsonsample.DriftReport;
import dev.jsonsample.internal.core.drift.DriftResult;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.SampleFiles;
import dev.jsonsample.internal.source.drift.DatasetScan;
import dev.jsonsample.internal.source.drift.SummaryScan;
import dev.jsonsample.internal.spark.FileRelation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Checks JSON or CSV data for drift, and is the resulting {@link DriftReport}. */
final class DriftCheck implements DriftReport {
  private final DriftResult result;
  private final boolean inFormatOfSamples;

  private DriftCheck(DriftResult result, ReadSettings settings) {
    this.result = result;
    this.inFormatOfSamples = settings.hasSampleFormat();
  }

  /**
   * Checks the files of a read.
   *
   * @param read a rescuing read. It is not run, but gives the files and the options
   * @param settings those of the read, whose format may differ from that of the samples
   */
  static DriftCheck ofFiles(Dataset<Row> read, ReadSettings settings) {
    FileRelation files = FileRelation.of(read);
    ExpectedSchema schema = settings.expected().withPartitionColumns(files.partitionColumns());
    return new DriftCheck(
        settings.format().equals(ReadSettings.JSON)
            ? SummaryScan.json(read.sparkSession(), files, schema, settings.sampleOptions())
            : SummaryScan.csv(read.sparkSession(), files, schema, settings.sampleOptions()),
        settings);
  }

  static DriftCheck ofValues(Dataset<String> values, ReadSettings settings) {
    if (values.isStreaming()) {
      throw new IllegalArgumentException(
          "drift needs all of its data now, so it cannot check a stream. Call it on each batch, in"
              + " foreachBatch.");
    }
    Map<String, String> options = settings.forDrift().options().asMap();
    return new DriftCheck(
        settings.format().equals(ReadSettings.JSON)
            ? DatasetScan.json(values, settings.expected(), options, settings.sampleOptions())
            : DatasetScan.csv(values, settings.expected(), options, settings.sampleOptions()),
        settings);
  }

  @Override
  public List<DriftFinding> findings() {
    return result.entries.stream()
        .map(entry -> new ReportedFinding(result, entry))
        .collect(toUnmodifiableList());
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
    if (!inFormatOfSamples) {
      throw new IllegalStateException(
          "The data is not in the format of the samples, so it cannot be one of them. Add its new"
              + " fields with @Hint(path = ..., type = ..., add = true).");
    }
    byte[] content = result.sample();
    try {
      SampleFiles.write(content, file);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the sample " + file, e);
    }
  }

  @Override
  public String toString() {
    return result.toString();
  }
}
