package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Planning opens no file, so these are sparse files that hold nothing. Spark has two cores. */
class EvenSplitsTest {
  @TempDir Path folder;

  private final SparkSession spark = spark().newSession();

  @BeforeEach
  void activateSession() {
    SparkSession.setActiveSession(spark);
  }

  @AfterEach
  void restoreSession() {
    SparkSession.setActiveSession(spark());
  }

  @ParameterizedTest
  @CsvSource({"1, 1, 1", "200, 2, 2", "400, 3, 4", "900, 7, 8", "1000, 8, 8", "2800, 21, 21"})
  void roundsTheTasksUpToWholeWaves(int megabytes, int sparks, int ours) throws IOException {
    assertThat(tasks(read("jsonsample", megabytes))).isEqualTo(ours);
    assertThat(tasks(read("json", megabytes))).isEqualTo(sparks);
  }

  @Test
  void worksUnderOtherRulesAndLeavesTheSessionAsItWas() throws IOException {
    Object before = spark.conf().getAll();

    assertThat(tasks(read("jsonsample", 400).where("s.a > 1").select("s.a"))).isEqualTo(4);
    assertThat((Object) spark.conf().getAll()).isEqualTo(before);
  }

  @Test
  void leavesAChosenSizeAlone() throws IOException {
    spark.conf().set("spark.sql.files.maxPartitionBytes", "128m");

    assertThat(tasks(read("jsonsample", 400))).isEqualTo(3);
  }

  private Dataset<Row> read(String format, int megabytes) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve("data").toFile(), "rw")) {
      file.setLength(megabytes * 1_000_000L);
    }
    String schema = "s STRUCT<a: INT, b: INT>";
    return spark.read().format(format).schema(schema).load(folder.toString());
  }

  private static int tasks(Dataset<Row> rows) {
    return rows.rdd().getNumPartitions();
  }
}
