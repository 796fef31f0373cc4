package dev.jsonsample.csv;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvBadRowsTest extends CsvFolder {
  private static final StructType STOCK =
      new StructType()
          .add("part", "STRING", true, Metadata.fromJson("{\"jsonsample.required\":true}"))
          .add("count", "BIGINT")
          .add("mass", "DOUBLE", true, Metadata.fromJson("{\"jsonsample.key\":\"net mass\"}"));
  private static final String HEADER = "part,count,net mass\n";

  @Test
  void strictReadNamesFilePlaceAndCause() throws IOException {
    assertThat(failureOf(stock(spark()).load(write("a.csv", "part,amount,net mass\n"))))
        .contains("a.csv, line 1", "\"count\"", "\"amount\"");
    assertThat(failureOf(stock(spark()).load(write("b.csv", HEADER + ",1,2\n"))))
        .contains("b.csv, line 2", "\"part\"", "required");
  }

  @Test
  void laterSplitGivesTheByteAndNoSettingSwallowsIt() throws IOException {
    String good = HEADER + "bolt,1,2\n".repeat(12_000);
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.files.maxPartitionBytes", 50_000);
    session.conf().set("spark.sql.files.ignoreCorruptFiles", true);
    session.conf().set("spark.sql.files.ignoreMissingFiles", true);

    assertThat(
            failureOf(
                stock(session).option("maxRecordBytes", 99).load(write("a.csv", good + "nut,x,2"))))
        .contains("byte " + good.length());
  }

  @Test
  void strictReadJudgesOnlyTheCellsThatItReads() throws IOException {
    String file = write("a.csv", HEADER + "nut,many,2\npin,1\nrod,1,2,,\n");

    assertThat(rows(stock(spark()).load(file).select("mass", "part")))
        .containsExactly("2.0|nut", "null|pin", "2.0|rod");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PERMISSIVE", "dropMalformed"})
  void modesActAsInSpark(String mode) throws IOException {
    String file = write("a.csv", "part,count\nbolt,1\nnut,many\npin,2,3\nrod,4\n");
    DataFrameReader reader =
        reader("part STRING, _corrupt_record STRING, count BIGINT")
            .option("header", true)
            .option("mode", mode);

    assertThat(rows(reader.load(file)))
        .isNotEmpty()
        .isEqualTo(rows(reader.format("csv").load(file)));
  }

  @Test
  void rescuingKeepsAllThatDoesNotFit() throws IOException {
    write(
        "hall=1/a.csv",
        "part,count,net mass,bin no,hall\n"
            + "bolt,1,2,,1\nnut,many,\"2 \"\"kg\"\"\",B7,1\n,3,4\n\"pin,5,6\nrod,7,8,,1,9\n");
    write("hall=1/b.csv", "part,amount,net mass\ncog,9,1\n");
    Dataset<Row> rescued =
        stock(spark())
            .schema(STOCK.add("_rescued", "STRING"))
            .option("rescuedColumn", "_rescued")
            .load(folder.toString());

    assertThat(rows(rescued.drop("hall")))
        .containsExactlyInAnyOrder(
            "bolt|1|2.0|null",
            "nut|null|null|{\"count\":\"many\",\"`net mass`\":\"2 \\\"kg\\\"\",\"`bin no`\":\"B7\"}",
            "null|3|4.0|{\"part\":null}",
            "null|null|null|{\"$malformed\":\"\\\"pin,5,6\"}",
            "null|null|null|{\"$malformed\":\"rod,7,8,,1,9\"}",
            "cog|null|1.0|{\"count\":null,\"amount\":\"9\"}");
    assertThat(rescued.select("_rescued").where("_rescued IS NOT NULL").count()).isEqualTo(5);
    assertThat(rescued.count()).isEqualTo(6);
  }

  @Test
  void cellOfSeveralLinesPastOneMegabyteNamesMultiLineInAnySplit() throws IOException {
    String file =
        write(
            "a.csv",
            HEADER + "bolt,1,2\n".repeat(599) + "\"" + "one line\n".repeat(200_000) + "\",1,2\n");
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.files.maxPartitionBytes", 700_000);
    DataFrameReader lenient = stock(session).option("mode", "PERMISSIVE");

    assertThat(failureOf(lenient.load(file))).contains("a.csv", "line 601", "`multiLine`");
    assertThat(lenient.option("multiLine", true).load(file).count()).isEqualTo(600);
  }

  @Test
  void badOptionsFailBeforeAnyTask() throws IOException {
    String file = write("a.csv", HEADER);

    assertThatThrownBy(() -> rows(stock(spark()).option("mode", "lax").load(file)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("`mode`");
    assertThatThrownBy(() -> rows(stock(spark()).option("encoding", "klingon").load(file)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("`encoding`");
    assertThatThrownBy(() -> rows(stock(spark()).option("rescuedColumn", "rest").load(file)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("rest");
  }

  private static DataFrameReader stock(SparkSession session) {
    return session.read().format(FORMAT).schema(STOCK);
  }
}
