package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that are large enough to be decompressed on a second thread. */
class CompressedFilesTest {
  private static final int ROWS = 36_000;

  @TempDir Path folder;

  @AfterEach
  void noThreadOutlivesItsTask() {
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().startsWith("jsonsample"));
  }

  @ParameterizedTest
  @CsvSource({"json, gz", "csv, gz", "json, zst", "csv, zst", "json, deflate"})
  void readsEveryRowOrStopsEarly(String format, String codec) throws IOException {
    Dataset<Row> rows = ours(format).load(write(format, codec).toString());

    assertThat(countAndSum(rows)).containsExactly((long) ROWS, ROWS * (ROWS - 1L) / 2);
    assertThat(rows.takeAsList(1)).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"json, gz", "csv, gz", "json, zst"})
  void aFileThatIsCutOffFails(String format, String codec) throws IOException {
    String file = cutOff(write(format, codec));

    assertThatThrownBy(() -> ours(format).load(file).count())
        .hasRootCauseInstanceOf(IOException.class);
  }

  @Test
  void aGzipFileThatIsCutOffIsNamed() throws IOException {
    String file = cutOff(write("json", "gz"));

    assertThatThrownBy(() -> ours("json").load(file).count())
        .hasStackTraceContaining(file + " is cut off");
  }

  @Test
  void ignoringACorruptFileKeepsTheRowsThatSparkKeeps() throws IOException {
    String file = cutOff(write("json", "gz"));
    DataFrameReader sparks = ours("json").format("json").option("ignoreCorruptFiles", true);

    assertThat(countAndSum(ours("json").option("ignoreCorruptFiles", true).load(file)))
        .isEqualTo(countAndSum(sparks.load(file)));
  }

  @Test
  void aBadRecordIsNamedByItsLine() throws IOException {
    Dataset<Row> rows = ours("json").schema("n TINYINT").load(write("json", "gz").toString());

    assertThatThrownBy(rows::collectAsList).hasStackTraceContaining("line 129");
  }

  private static DataFrameReader ours(String format) {
    return spark()
        .read()
        .format(
            format.equals("csv") ? "dev.jsonsample.internal.source.csv.CsvSource" : "jsonsample")
        .schema("n BIGINT, noise STRING");
  }

  private static List<Long> countAndSum(Dataset<Row> rows) {
    Row row = rows.selectExpr("count(*)", "sum(n)").first();
    return List.of(row.getLong(0), row.getLong(1));
  }

  private static String cutOff(Path file) throws IOException {
    byte[] whole = Files.readAllBytes(file);
    return Files.write(file, Arrays.copyOf(whole, whole.length - 10_000)).toString();
  }

  private Path write(String format, String codec) throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder(format.equals("csv") ? "n,noise\n" : "");
    for (int n = 0; n < ROWS; n++) {
      String noise = Long.toHexString(random.nextLong()) + Long.toHexString(random.nextLong());
      text.append(
              format.equals("csv")
                  ? n + "," + noise
                  : "{\"n\":" + n + ",\"noise\":\"" + noise + "\"}")
          .append('\n');
    }
    Path file = folder.resolve("data." + format + "." + codec);
    try (OutputStream stored = Files.newOutputStream(file);
        OutputStream out =
            codec.equals("gz")
                ? new GZIPOutputStream(stored)
                : codec.equals("zst")
                    ? new ZstdOutputStream(stored)
                    : new DeflaterOutputStream(stored)) {
      out.write(text.toString().getBytes(UTF_8));
    }
    assertThat(Files.size(file)).isGreaterThan(550_000);
    return file;
  }
}
