package dev.jsonsample.csv;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.testing.WatchedFileSystem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.StreamingQuery;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

class CsvSourceTest extends CsvFolder {
  private static final String STOCK = "part STRING, mass DOUBLE";

  @Test
  void bindsEachFileByItsOwnHeaderAndLayout() throws IOException {
    write("hall=1/a.csv", "part,mass\nbolt,1.5\n");
    write(
        "hall=1/b.csv",
        "\uFEFFStock\r\n\r\n MASS ;Shelf;Part\r\n1.002,5;x;beam\r\n4.500;y;rail\r\n");
    write("hall=2/c.csv.gz", gzip("mass\tpart\n3\tnut\n\tpin\n"));
    write("hall=2/empty.csv", "");
    write("hall=2/bare.csv", "part,mass");
    Dataset<Row> stock = reader(STOCK).load(folder.toString());

    assertThat(rows(stock))
        .containsExactlyInAnyOrder(
            "bolt|1.5|1", "beam|1002.5|1", "rail|4500.0|1", "nut|3.0|2", "pin|null|2");
    assertThat(rows(stock.where("mass = 3").select("hall", "_metadata.file_name")))
        .containsExactly("2|c.csv.gz");
    assertThat(stock.count()).isEqualTo(5);
  }

  @Test
  void readsEveryTypeAsSparkDoes() throws IOException {
    String ddl =
        "a BOOLEAN, b TINYINT, c SMALLINT, d INT, e BIGINT, f FLOAT, g DOUBLE, h DECIMAL(5,2),"
            + " i DECIMAL(30,4), j STRING, k DATE, l TIMESTAMP, m TIMESTAMP_NTZ";
    String file =
        write(
            "a.csv",
            "a,b,c,d,e,f,g,h,i,j,k,l,m\n"
                + "True,-8,300,70000,5000000000,0.1,1e-3,1.5,12345678901234567890.5,é,"
                + "06.05.2031,2031-05-06 07:08:09.5,2031-05-06T07:08:09\n"
                + "false,,,,,,NaN,,,\"\",,2031-05-06T07:08:09+09:00,\n");
    List<List<String>> results = new ArrayList<>();
    for (String format : List.of(FORMAT, "csv")) {
      results.add(
          rows(
              reader(ddl)
                  .format(format)
                  .option("header", true)
                  .option("dateFormat", "dd.MM.yyyy")
                  .option("timeZone", "Europe/Berlin")
                  .load(file)));
    }

    assertThat(results.get(0)).hasSize(2).isEqualTo(results.get(1));
  }

  @Test
  void readsWhatSparkWrites() {
    Dataset<Row> written =
        spark().sql("SELECT * FROM VALUES ('3\", a\\\\b', 1D), ('x\\ny', 2D) AS t(part, mass)");
    String path = folder.resolve("out").toString();
    written.write().option("header", true).option("compression", "bzip2").csv(path);

    assertThat(rows(reader(STOCK).option("escape", "\\").load(path)))
        .containsExactlyInAnyOrderElementsOf(rows(written));
  }

  @Test
  void splitsALargeFileWithQuotedLineBreaks() throws IOException {
    StringBuilder text = new StringBuilder("Stock\nmass;part\n");
    List<String> expected = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      String part = "p\n" + i + ";decoy\r\n\"q\"";
      text.append(i).append(";\"").append(part.replace("\"", "\"\"")).append("\"\r\n");
      expected.add(part + "|" + i + ".0");
    }
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.files.maxPartitionBytes", 997);
    Dataset<Row> stock =
        session
            .read()
            .format(FORMAT)
            .schema(STOCK)
            .option("maxRecordBytes", 100)
            .load(write("a.csv", text.toString()));
    Dataset<Row> wide =
        session
            .read()
            .format(FORMAT)
            .schema(STOCK)
            .option("encoding", "UTF-16")
            .load(write("b.csv", text.toString().getBytes(UTF_16)));

    assertThat(stock.javaRDD().getNumPartitions()).isGreaterThan(5);
    assertThat(rows(stock)).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(rows(wide)).isEqualTo(expected);
  }

  @Test
  void aWideRowLosesTheNullsOfTheRowBefore() throws IOException {
    List<String> names = IntStream.range(0, 130).mapToObj(i -> "c" + i).collect(toList());
    String rows = ("1" + ",".repeat(129) + "\n" + "2" + ",3".repeat(129) + "\n").repeat(3);
    String file = write("a.csv", String.join(",", names) + "\n" + rows);
    String schema = String.join(" INT, ", names) + " INT";

    assertThat(spark().read().format(FORMAT).schema(schema).load(file).collectAsList())
        .isEqualTo(spark().read().option("header", true).schema(schema).csv(file).collectAsList());
  }

  @Test
  void eachSplitOpensItsFileAFewTimesAndNeverSeeksBack() throws IOException {
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.files.maxPartitionBytes", 200_000);
    // Only the top of the second file tells the inside of its quotes from the outside.
    Map<String, Integer> mostOpens = Map.of("1,\"a\nb\"\n", 4, "1,\"\n\"\n\n\n", 20);
    for (Map.Entry<String, Integer> row : mostOpens.entrySet()) {
      String file = write("a.csv", "mass,part\n" + row.getKey().repeat(99_000));
      Dataset<Row> stock =
          session
              .read()
              .format(FORMAT)
              .schema(STOCK)
              .option("fs.watched.impl", WatchedFileSystem.class.getName())
              .option("maxRecordBytes", 5000)
              .load("watched://" + file);
      WatchedFileSystem.OPENED_BY_TASKS.set(0);
      WatchedFileSystem.BACKWARD_SEEKS.set(0);

      assertThat(stock.count()).isEqualTo(99_000);
      assertThat(WatchedFileSystem.OPENED_BY_TASKS.get()).isBetween(4, row.getValue());
      assertThat(WatchedFileSystem.BACKWARD_SEEKS).hasValue(0);
      assertThat(WatchedFileSystem.OPEN).hasValue(0);
    }
  }

  @Test
  void enforceSchemaEscapedDelimiterAndZoneActAsInSpark() throws IOException {
    String file = write("a.csv", "at\\part\nbolt\\2031-05-06 07:08:09\n");
    DataFrameReader reader =
        reader("part STRING, at TIMESTAMP")
            .option("header", true)
            .option("enforceSchema", true)
            .option("sep", "\\\\")
            .option("timeZone", "GMT+8:00");

    assertThat(rows(reader.load(file))).hasSize(1).isEqualTo(rows(reader.format("csv").load(file)));
  }

  @Test
  void columnThatARowLacksTakesItsDefault() throws IOException {
    write("old.csv", "part,bay\nbolt,A\n");
    write("new.csv", "part,bay,mass\nnut,B,\npin,C,1\nrod,D\n");
    Metadata seven = Metadata.fromJson("{\"EXISTS_DEFAULT\":\"7\"}");
    StructType schema =
        StructType.fromDDL("part STRING, bay STRING").add("mass", "INT", true, seven);

    assertThat(rows(spark().read().format(FORMAT).schema(schema).load(folder.toString())))
        .containsExactlyInAnyOrder("bolt|A|7", "nut|B|null", "pin|C|1", "rod|D|7");
  }

  @Test
  void bindsByPositionWithoutAHeader() throws IOException {
    String file = write("a.csv", "% a remark\nbolt;1,5\n' nut; M4';-\n");

    Dataset<Row> stock =
        reader(STOCK)
            .option("header", false)
            .option("comment", "%")
            .option("quote", "'")
            .option("nullValue", "-")
            .load(file);

    assertThat(rows(stock)).containsExactly("bolt|1.5", " nut; M4|null");
  }

  @Test
  void streamResumesFromItsCheckpoint() throws Exception {
    write("in/a.csv", "part,mass\nbolt,1\n");
    copyStream();
    write("in/b.csv", "mass;part\n2;nut\n");
    copyStream();

    assertThat(rows(spark().read().parquet(folder.resolve("out").toString())))
        .containsExactlyInAnyOrder("bolt|1.0", "nut|2.0");
  }

  @Test
  void unimplementedOptionNeedsAModeAndLosesNoRule() throws IOException {
    String file = write("a.csv", "part,mass\nbolt,none\n");
    String reordered = write("b.csv", "mass,part\n1,bolt\n");

    assertThatThrownBy(() -> reader(STOCK).option("nanValue", "none").load(file).collectAsList())
        .hasMessageContainingAll("`nanValue`", "`mode`");
    assertThat(rows(reader(STOCK).option("nanValue", "none").option("mode", "FAILFAST").load(file)))
        .containsExactly("bolt|NaN");
    assertThatThrownBy(
            () ->
                rows(
                    reader(STOCK)
                        .option("nanValue", "x")
                        .option("mode", "PERMISSIVE")
                        .load(reordered)))
        .hasStackTraceContaining("header");
    assertThatThrownBy(
            () ->
                rows(
                    reader(STOCK)
                        .option("nanValue", "none")
                        .option("mode", "FAILFAST")
                        .option("numberStyle", "1.234,5")
                        .load(file)))
        .hasMessageContainingAll("`nanValue`", "`numberStyle`");
    assertThatThrownBy(() -> rows(reader("part ARRAY<INT>").load(file)))
        .hasMessageContainingAll("ARRAY<INT>", "part");
  }

  private void copyStream() throws Exception {
    StreamingQuery query =
        spark()
            .readStream()
            .format(FORMAT)
            .schema(STOCK)
            .load(folder.resolve("in").toString())
            .writeStream()
            .trigger(Trigger.AvailableNow())
            .option("checkpointLocation", folder.resolve("checkpoint").toString())
            .start(folder.resolve("out").toString());
    query.awaitTermination();
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @Test
  void oneTaskCanReadTwoFilesOfAScanAtOnce() throws IOException {
    write("p=1/a.csv", "n\n1\n2\n");
    write("p=2/a.csv", "n\n3\n4\n");
    JavaRDD<String> rows = reader("n INT").load(folder.toString()).javaRDD().map(Row::mkString);
    assertThat(rows.cartesian(rows).keys().collect())
        .hasSize(16)
        .containsOnly("11", "21", "32", "42");
  }
}
