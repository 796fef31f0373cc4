package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.findings;
import static dev.jsonsample.drift.Reports.write;
import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.jsonsample.DriftFinding;
import dev.jsonsample.DriftReport;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drift of a {@code Dataset<String>}, and a report's findings as objects. */
class DatasetDriftTest {
  @JsonSample(json = "{\"qty\": 1, \"sku\": \"a\"}")
  interface StockSample {}

  private final TypedReader<Parcel> reader = ParcelSchema.reader(spark());

  @TempDir Path folder;

  @Test
  void findsWhatItFindsInAFileOfTheSameRecords() throws IOException {
    RandomParcels parcels = new RandomParcels(new Random(2));
    List<String> records =
        IntStream.range(0, 200)
            .mapToObj(i -> i % 40 == 39 ? "{\"id\":" : parcels.next().toString())
            .collect(toList());
    DriftReport ofFile = reader.drift(Files.write(folder.resolve("a.jsonl"), records).toString());

    DriftReport ofDataset = reader.drift(spark().createDataset(records, Encoders.STRING()));

    assertThat(findings(ofDataset)).hasSizeGreaterThan(10).isEqualTo(findings(ofFile));
    ofFile.writeSample(folder.resolve("file"));
    ofDataset.writeSample(folder.resolve("dataset"));
    assertThat(folder.resolve("dataset")).hasSameBinaryContentAs(folder.resolve("file"));
  }

  @Test
  void aValueMayBeNullOrHoldSeveralRecords() {
    DriftReport report = reader.drift(onePartition(null, "[{\"id\":1},\n{\"id\":2,\"x\":true}]"));

    assertThat(report.toString()).contains("Drift in 2 records.");
    assertThat(report.findings())
        .extracting(DriftFinding::getFile, DriftFinding::getLine, DriftFinding::getOffset)
        .containsExactly(tuple("partition 0", 2L, null));
    assertThat(reader.drift(spark().emptyDataset(Encoders.STRING())).isClean()).isTrue();
  }

  @Test
  void checksLinesOfCsv() {
    TypedReader<Stock> csv = StockSchema.reader(spark()).format("csv");
    Dataset<String> lines = onePartition("sku;qty;bin", "a;1;", "b;2,5;north", "c;3;south;9");

    assertThat(csv.drift(lines).findings())
        .extracting(DriftFinding::getKind, DriftFinding::getPath, DriftFinding::getLine)
        .containsExactly(
            tuple("malformed", "", 4L), tuple("misfit", "qty", 3L), tuple("newField", "bin", 3L));
    assertThat(findings(csv.drift(lines.repartition(1).union(lines).coalesce(2))))
        .contains("misfit qty x2 BIGINT -> DOUBLE");
  }

  @Test
  void aFindingHasTheMembersOfItsJson() throws IOException {
    String file = write(folder.resolve("a.jsonl"), "{'id':1}", "{'id':2,'kg':true}");
    DriftFinding finding = reader.drift(file).findings().get(0);

    assertThat(finding)
        .extracting(
            "kind", "path", "count", "type", "newType", "advice", "example", "line", "offset")
        .containsExactly("misfit", "kg", 1L, "DOUBLE", "STRING", null, "true", 2L, 22L);
    assertThat(finding.getFile()).endsWith("/a.jsonl");
  }

  @Test
  void aStreamIsCheckedBatchByBatch() {
    Dataset<String> stream = spark().readStream().textFile(folder.toString());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> reader.drift(stream))
        .withMessageContaining("foreachBatch");
  }

  private static Dataset<String> onePartition(String... values) {
    return spark().createDataset(Arrays.asList(values), Encoders.STRING()).coalesce(1);
  }
}
