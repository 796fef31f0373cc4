package dev.jsonsample.drift;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.jsonsample.DriftReport;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.SparkSession;

/** Writes data for a drift check, and reads its report. */
final class Reports {
  private Reports() {}

  /** Writes lines in which a single quote stands for a double one, and returns the path. */
  static String write(Path file, String... lines) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, String.join("\n", lines).replace('\'', '"') + "\n").toString();
  }

  static SparkSession withSplitsOf(int bytes) {
    SparkSession spark = LocalSpark.spark().newSession();
    spark.conf().set("spark.sql.files.maxPartitionBytes", bytes);
    return spark;
  }

  static JsonNode json(DriftReport report) {
    return parse(report.toJson());
  }

  static JsonNode parse(String json) {
    try {
      return new ObjectMapper().readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each finding as in {@code misfit qty x2 BIGINT -> DOUBLE}. */
  static List<String> findings(DriftReport report) {
    List<String> findings = new ArrayList<>();
    for (JsonNode finding : json(report).get("findings")) {
      String text =
          String.join(
              " ",
              finding.get("kind").asText(),
              finding.get("path").asText(),
              "x" + finding.get("count"),
              finding.get("type").asText(""),
              finding.hasNonNull("newType") ? "-> " + finding.get("newType").asText() : "");
      findings.add(text.replaceAll(" +", " ").strip());
    }
    return findings;
  }

  static JsonNode firstExample(DriftReport report) {
    return json(report).at("/findings/0/example");
  }
}
