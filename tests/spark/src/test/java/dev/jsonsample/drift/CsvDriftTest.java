package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.findings;
import static dev.jsonsample.drift.Reports.withSplitsOf;
import static dev.jsonsample.drift.Reports.write;
import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.CsvSample;
import dev.jsonsample.DriftReport;
import dev.jsonsample.Hint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A drift check of CSV files, with their folders, encodings and splits. */
class CsvDriftTest {
  @CsvSample(
      nullValues = "n/a",
      hints = {
        @Hint(path = "sku", type = "STRING", required = true),
        @Hint(path = "qty", type = "INT")
      })
  interface ShelfSample {}

  @TempDir Path folder;

  @Test
  void aFileAsPeopleSaveItIsClean() throws IOException {
    write(folder.resolve("shop=1/a.csv"), "Stock list", "", "QTY;Sku;", "1;A;", ";;", "n/a;B;");
    write(folder.resolve("shop=2/b.csv"), "sku,qty,shop", "C,3,2");
    write(folder.resolve("shop=2/empty.csv"), "");

    assertThat(ShelfSchema.reader(spark()).drift(folder.toString()))
        .hasToString("No drift in 3 records.");
  }

  @Test
  void anEncodingThatCannotBeSplitHasLinesButNoBytes() throws IOException {
    Path data = Files.writeString(folder.resolve("a.csv"), "sku,qty\nA,1\nB,två\n", UTF_16);

    assertThat(ShelfSchema.reader(spark()).option("encoding", "UTF-16").drift(data.toString()))
        .asString()
        .containsPattern("två +a.csv, line 3\n");
  }

  @Test
  void theReportDoesNotDependOnTheSplits() throws IOException {
    List<String> cells = List.of("1", "", "1.234", "1,5", "007", "x", "true", "'a\nb'");
    Random random = new Random(1);
    Stream<String> rows =
        Stream.generate(
            () ->
                String.join(
                    ";",
                    cells.get(random.nextInt(8)),
                    cells.get(random.nextInt(6)),
                    cells.get(random.nextInt(4))));
    String data =
        write(
            folder.resolve("a.csv"),
            Stream.concat(Stream.of("sku;qty;rate"), rows.limit(400)).toArray(String[]::new));

    DriftReport whole = ShelfSchema.reader(spark()).drift(data);

    assertThat(findings(whole)).hasSize(3).last().asString().endsWith("DOUBLE");
    assertThat(ShelfSchema.reader(withSplitsOf(500)).drift(data).toJson())
        .isEqualTo(whole.toJson());
  }
}
