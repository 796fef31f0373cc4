package dev.jsonsample.schema;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

/** A read that is given no schema infers one from all of the data. */
class DataInferenceTest extends SchemaFolder {
  @Test
  void everyLayoutCodecAndFolderCounts() throws IOException {
    file("data/day=1/lines.json", "{'a': 1}\n{'a': 1.5}\n");
    file("data/day=1/array[1].json", "[\n {'b': true},\n {'c': [1]}\n]");
    file("data/day=2/document.json.gz", "{\n 'd': {'e': 'x'}\n}");
    file("data/day=2/empty.json", "");

    Dataset<Row> read = json().load(path("data"));

    assertThat(typeOf(read))
        .isEqualTo("struct<a:double,b:boolean,c:array<bigint>,d:struct<e:string>,day:int>");
    assertThat(rows(read)).hasSize(5).contains("[null,null,null,[x],2]");
  }

  @Test
  void everySplitCountsOnce() throws IOException {
    String records = file("a.json", lines(400, i -> "{'k" + i + "': 1}"));
    String table =
        file("a.csv", "id;price\n" + lines(600, i -> i + (i == 555 ? ";2,5" : ";1.234")));
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.files.maxPartitionBytes", 250); // Enough for a tree of merges.

    String log =
        logOf(
            () -> {
              assertThat(session.read().format("jsonsample").load(records).columns()).hasSize(400);
              session.conf().set("spark.sql.files.maxPartitionBytes", 1500);
              assertThat(session.read().format("jsonsample-csv").load(table).first())
                  .hasToString("[0,1234.0]");
            });

    assertThat(log).contains("from 400 records", "from 600 records");
  }

  @Test
  void rootAndOnlySelectTheRecords() throws IOException {
    String page = file("a.json", "{'items': {'u1': {'kind': 'a', 'x': 1}, 'u2': {'y': 2}}}");
    file("data/kind=a/a.json", "{'x': 1}");
    file("data/kind=b/a.json", "{'y': 1}");
    String only = "{\"kind\": \"a\"}";

    assertThat(rows(json().option("root", "items.*").option("only", only).load(page)))
        .containsExactly("[u1,a,1]");
    assertThat(rows(json().option("only", only).load(path("data")))).containsExactly("[1,a]");
  }

  @Test
  void csvFilesAreMatchedByTheirHeaders() throws IOException {
    file("data/a.csv", "id,Name\n1,x\n");
    file("data/b.csv.gz", "Report\n\nname;id;zip\ny;2;007\n");

    Dataset<Row> read = csv().load(path("data"));

    assertThat(typeOf(read)).isEqualTo("struct<id:bigint,Name:string,zip:string>");
    assertThat(rows(read)).containsExactly("[1,x,null]", "[2,y,007]");
  }

  @Test
  void theLogSaysHowToKeepTheSchema() throws IOException {
    String data = file("a.json", "{'id': 1, 'ID': 2, 'note': null}");
    Dataset<Row> inferred = json().load(data);
    String kept = Files.writeString(folder.resolve("kept"), inferred.schema().json()).toString();

    assertThat(logOf(() -> json().load(data)))
        .contains("df.schema.json()", "`schemaFile`", "[jsonsample:untyped]");
    Dataset<Row> again = json().option("schemaFile", kept).load(data);
    assertThat(again.schema()).isEqualTo(inferred.schema());
    assertThat(rows(again)).containsExactly("[2,1,null]");
  }

  @Test
  void sqlInfersForATableAndForAPath() throws IOException {
    file("data/day=1/a.json", "{'id': 1}");
    spark().sql("CREATE TABLE inferred USING jsonsample LOCATION '" + path("data") + "'");
    try {
      assertThat(typeOf(spark().table("inferred"))).isEqualTo("struct<id:bigint,day:int>");
      assertThat(rows(spark().sql("SELECT * FROM jsonsample.`" + path("data") + "`")))
          .containsExactly("[1,1]");
    } finally {
      spark().sql("DROP TABLE inferred");
    }
  }

  @Test
  void theModeDecidesWhatBecomesOfAMalformedRecord() throws IOException {
    String records = file("a.json", "{'a': 1}\n{'b': }\n");
    String table = file("a.csv", "a,b\n1,2\n3,4\n5,6,7\n");

    assertThatThrownBy(() -> json().load(records))
        .isInstanceOf(BadRecordException.class)
        .hasMessageContaining("a.json, line 2");
    assertThatThrownBy(() -> csv().load(table))
        .isInstanceOf(BadRecordException.class)
        .hasMessageContaining("a.csv, line 4");
    assertThatThrownBy(() -> json().load(table)).hasMessageContaining("`jsonsample-csv`");
    assertThat(rows(json().option("mode", "PERMISSIVE").load(records)))
        .containsExactly("[1,null]", "[null,{\"b\": }]");
    assertThat(logOf(() -> csv().option("mode", "DROPMALFORMED").load(table)))
        .contains("Passed over 1 malformed");
  }

  @Test
  void aCorruptFileCanBeIgnored() throws IOException {
    file("data/a.json", "{'a': 1}");
    Files.writeString(Path.of(path("data/b.json.gz")), "This is not zipped.");

    assertThat(typeOf(json().option("ignoreCorruptFiles", true).load(path("data"))))
        .isEqualTo("struct<a:bigint>");
  }

  @Test
  void keysThatAreDataStopAtTheLimit() throws IOException {
    // The broken last line shows that the scan never came to it.
    String data = file("a.json", lines(3000, i -> "{'stock': {'sku" + i + "': 1}}") + "{");

    assertThatThrownBy(() -> json().load(data))
        .isInstanceOf(BadRecordException.class)
        .hasMessageContainingAll("stock has more than 2,000 different keys", "MAP", "`schemaFile`");
  }

  @Test
  void samplingRatioTakesTheStartOfALargeFileAndSomeSmallFiles() throws IOException {
    String filler = "x".repeat(1000);
    String large = file("a.json", lines(1200, i -> "{'part" + i / 300 + "': '" + filler + "'}"));
    for (int i = 0; i < 6; i++) {
      file("data/" + i + ".json", "{'file" + i + "': 1}");
    }

    assertThat(json().option("samplingRatio", 0.3).load(large).columns())
        .containsExactly("part0", "part1");
    assertThat(json().option("samplingRatio", 0.5).load(path("data")).columns())
        .containsExactly("file0", "file2", "file4");
  }

  @Test
  void whatInferenceCannotDoIsNamed() throws IOException {
    String data = file("a.json", "{'a': 1}");

    assertRefused(json(), file("empty.json", ""), "no data to infer a schema from");
    assertRefused(json(), file("bare.json", "{}"), "No record with a field");
    assertRefused(json().option("samplingRatio", 0), data, "must be a number above 0");
    assertRefused(json().option("inferTimestamp", true), data, "`inferTemporal`");
    assertRefused(json().option("primitivesAsString", true), data, "`primitivesAsString`");
    assertRefused(json().option("allowComments", true), data, "`allowComments`");
    assertRefused(csv().option("nanValue", "x"), data, "`nanValue`");
    assertRefused(csv().option("inferSchema", false), data, "STRING columns");
  }

  private static void assertRefused(DataFrameReader reader, String path, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> reader.load(path))
        .withMessageContaining(message);
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }
}
