package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.testing.LocalSpark;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Spark's source does with files, through real jobs. */
class FileFeaturesTest {
  private final SparkSession spark = LocalSpark.spark().newSession();

  @TempDir Path folder;

  private DataFrameReader reader(String format) {
    return spark.read().format(format).schema("n INT, s STRUCT<a:STRING,b:STRING>");
  }

  private Path write(String name, String json) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Configuration hadoop = new Configuration(false);
    hadoop.setInt("bzip2.compress.blocksize", 1);
    CompressionCodec codec =
        new CompressionCodecFactory(hadoop).getCodec(new org.apache.hadoop.fs.Path(file.toUri()));
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out = codec == null ? plain : codec.createOutputStream(plain)) {
      out.write(json.replace('\'', '"').getBytes(UTF_8));
    }
    return file;
  }

  private static String records(int count, String separator) {
    return IntStream.range(0, count).mapToObj(n -> "{'n':" + n + "}").collect(joining(separator));
  }

  private void assertSameAsSpark(
      UnaryOperator<DataFrameReader> options, String path, UnaryOperator<Dataset<Row>> query) {
    List<Row> expected = query.apply(options.apply(reader("json")).load(path)).collectAsList();
    assertThat(query.apply(options.apply(reader("jsonsample")).load(path)).collectAsList())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".gz", ".bz2", ".deflate"})
  void readsLinesAndDocumentsOnceThroughEachCodec(String extension) throws IOException {
    write("lines.json" + extension, records(30_000, "\n"));
    write("document.json" + extension, "[\n" + records(30_000, ",\n") + "]");
    long size = Files.size(folder.resolve("lines.json" + extension));
    spark.conf().set("spark.sql.files.maxPartitionBytes", size / 3);
    Dataset<Row> rows = reader("jsonsample").load(folder.toString());
    assertThat(rows.selectExpr("count(*)", "sum(n)").first().toString())
        .isEqualTo("[60000," + 30_000L * 29_999 + "]");
  }

  @Test
  void splitsAFileInASingleByteEncoding() throws IOException {
    Files.writeString(
        folder.resolve("latin.json"), "{\"s\":{\"a\":\"é\"}}\n".repeat(50), ISO_8859_1);
    spark.conf().set("spark.sql.files.maxPartitionBytes", 300);
    Dataset<Row> rows = reader("jsonsample").option("encoding", "latin1").load(folder.toString());
    assertThat(rows.rdd().getNumPartitions()).isGreaterThan(1);
    assertThat(rows.where("s.a = 'é'").count()).isEqualTo(50);
  }

  @ParameterizedTest
  @CsvSource({"json, UTF-8", "json, ISO-8859-1", "csv, UTF-8"})
  void aFileThatGrewAfterItWasListedReadsAsInSpark(String format, String encoding)
      throws IOException {
    String header = format.equals("csv") ? "n\n" : "";
    String line = format.equals("csv") ? "1\n" : "{'n':1}\n";
    String file = write("a", header + line.repeat(3)).toString();
    Dataset<Row> sparks = readOfN(format, encoding).load(file);
    Dataset<Row> ours = readOfN(ourFormat(format), encoding).load(file);
    write("a", header + line.repeat(5000));
    assertThat(ours.collectAsList()).isEqualTo(sparks.collectAsList());
  }

  /** Spark before 4.1 does not know the extension, and would read the file as it is stored. */
  @ParameterizedTest
  @ValueSource(strings = {"json", "csv"})
  void aFileThatOnlySparkDecompressesIsNotSplit(String format) throws IOException {
    String text = format.equals("csv") ? "n\n" + "1\n".repeat(5000) : records(5000, "\n");
    Path file = Files.move(write("a.gz", text), folder.resolve("a.gzip"));
    spark.conf().set("spark.sql.files.maxPartitionBytes", Files.size(file) / 3);
    Dataset<Row> rows = readOfN(ourFormat(format), "UTF-8").load(file.toString());
    assertThat(rows.rdd().getNumPartitions()).isEqualTo(1);
    if (spark.version().compareTo("4.1") >= 0) {
      assertThat(rows.count()).isEqualTo(5000);
    }
  }

  private DataFrameReader readOfN(String format, String encoding) {
    return spark
        .read()
        .format(format)
        .schema("n INT")
        .option("header", true)
        .options(format.startsWith("json") ? Map.of("lineSep", "\n") : Map.of())
        .option("encoding", encoding);
  }

  private static String ourFormat(String sparks) {
    return sparks.equals("csv") ? "dev.jsonsample.internal.source.csv.CsvSource" : "jsonsample";
  }

  @Test
  void givesPartitionColumnsAndFileMetadata() throws IOException {
    write("day=2024-01-01/city=a b/x.json", "{'n':1,'s':{'a':'x'}}");
    write("day=2024-01-02/city=__HIVE_DEFAULT_PARTITION__/y.json", "{'n':2}\n{'n':3}");
    write("day=2024-01-02/city=c/skipped.txt", "not JSON");
    assertSameAsSpark(
        reader -> reader.option("basePath", folder.toString()).option("pathGlobFilter", "*.json"),
        folder + "/day=*",
        rows -> rows.selectExpr("*", "_metadata.file_size", "input_file_name()"));
    assertSameAsSpark(
        reader -> reader.option("pathGlobFilter", "*.json"),
        folder.toString(),
        rows -> rows.groupBy("city").count());
  }

  @Test
  void groupsEqualStructsTogetherWhateverTheOrderOfTheirKeys() throws IOException {
    write("a.json", "{'s':{'a':'x','b':'y'}}\n{'s':{'b':'y','a':'?','a':'\\u0078'}}");
    Dataset<Row> ours = reader("jsonsample").load(folder.toString());
    assertThat(ours.union(reader("json").load(folder.toString())).distinct().count()).isEqualTo(1);
  }

  @Test
  void ignoreCorruptFilesKeepsTheRowsBeforeAnIoFailure() throws IOException {
    Path cut = write("cut.json.gz", records(50_000, "\n"));
    Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 30_000));
    assertSameAsSpark(
        reader -> reader.option("ignoreCorruptFiles", true),
        folder.toString(),
        rows -> rows.selectExpr("count(*)", "max(n)"));
    assertThatThrownBy(() -> reader("jsonsample").load(folder.toString()).count())
        .hasRootCauseInstanceOf(IOException.class);
  }

  @Test
  void ignoreCorruptFilesDoesNotHideAMisfit() throws IOException {
    write("a.json", "{'n':1}\n{'n':'two'}\n{'n':3}");
    Dataset<Row> rows =
        reader("jsonsample").option("ignoreCorruptFiles", true).load(folder.toString());
    assertThatThrownBy(rows::collectAsList).hasRootCauseInstanceOf(BadRecordException.class);
  }

  @Test
  void ignoreMissingFilesSkipsADeletedFile() throws IOException {
    write("kept.json", "{'n':1}");
    Path deleted = write("deleted.json", "{'n':2}");
    Dataset<Row> lenient =
        reader("jsonsample").option("ignoreMissingFiles", true).load(folder.toString());
    Dataset<Row> strict = reader("jsonsample").load(folder.toString());
    Files.delete(deleted);
    assertThat(lenient.count()).isEqualTo(1);
    assertThatThrownBy(strict::count).hasStackTraceContaining("deleted.json");
  }

  @Test
  void doesNotAnswerFromTheCacheOfSparksOwnRead() throws IOException {
    String file = write("a.json", "{'n':'one'}").toString();
    Dataset<Row> cached = reader("json").load(file).cache();
    assertThat(cached.count()).isEqualTo(1);
    assertThatThrownBy(() -> reader("jsonsample").load(file).collectAsList())
        .hasRootCauseInstanceOf(BadRecordException.class);
    cached.unpersist();
  }
}
