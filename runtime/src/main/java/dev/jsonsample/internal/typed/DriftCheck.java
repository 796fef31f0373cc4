package dev.jsonsample.internal.typed;

import dev.jsonsample.DriftReport;
import dev.jsonsample.internal.core.drift.DriftResult;
import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.source.drift.SummaryScan;
import dev.jsonsample.internal.spark.FileRelation;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Checks a read's JSON or CSV files for drift, and is the resulting {@link DriftReport}. */
final class DriftCheck implements DriftReport {
  private final DriftResult result;
  private final boolean inFormatOfSamples;

  /**
   * Checks the files of a read.
   *
   * @param read a rescuing read. It is not run, but gives the files and the options
   * @param settings those of the read, whose format may differ from that of the samples
   */
  DriftCheck(Dataset<Row> read, ReadSettings settings) {
    FileRelation files = FileRelation.of(read);
    ExpectedSchema schema = settings.expected().withPartitionColumns(files.partitionColumns());
    this.result =
        settings.format().equals(ReadSettings.JSON)
            ? SummaryScan.json(read.sparkSession(), files, schema, settings.sampleOptions())
            : SummaryScan.csv(read.sparkSession(), files, schema, settings.sampleOptions());
    this.inFormatOfSamples = settings.hasSampleFormat();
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
