package dev.jsonsample.schema;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.testing.WatchedFileSystem;
import java.io.IOException;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;

/** The options {@code sample} and {@code schemaFile}, in batch reads, tables and streams. */
class SchemaOptionsTest extends SchemaFolder {
  private static final String STORED =
      "{'type':'struct','fields':["
          + "{'name':'at','type':'date','nullable':true,'metadata':{'jsonsample.format':'dd/MM/yyyy'}},"
          + "{'name':'id','type':'long','nullable':false,'metadata':{}},"
          + "{'name':'kind','type':'string','nullable':true,"
          + "'metadata':{'jsonsample.only':'{\\'kind\\':[\\'sale\\']}'}}]}";

  @Test
  void aSampleGivesTheSchemaWhateverTheDataHas() throws IOException {
    String sample = file("sample.json", "{'page': {'items': [{'id': 1, 'at': '2024-03-01'}]}}");
    String data = file("data.json", "{'page': {'items': [{'id': 2, 'new': 1}, {'at': null}]}}");

    Dataset<Row> read =
        json()
            .option("sample", sample)
            .option("root", "page.items")
            .option("inferTemporal", true)
            .load(data);

    assertThat(typeOf(read)).isEqualTo("struct<at:date,id:bigint>");
    assertThat(rows(read)).containsExactly("[null,2]", "[null,null]");
  }

  @Test
  void samplesAreAFolderOrAGlobOnAnyFileSystem() throws IOException {
    file("samples/a[1].json", "{'a': 1}");
    file("samples/more/b.json.gz", "{'b': true}");
    file("samples/_SUCCESS", "not JSON");
    String data = file("data.json", "{}");
    SparkSession session = spark().newSession();
    session.conf().set("fs.watched.impl", WatchedFileSystem.class.getName());

    assertThat(typeOf(json().option("sample", path("samples/a[1].json")).load(data)))
        .isEqualTo("struct<a:bigint>");
    assertThat(typeOf(json().option("sample", path("samples/*/*.gz")).load(data)))
        .isEqualTo("struct<b:boolean>");
    String remote = "watched://" + path("samples");
    assertThat(typeOf(session.read().format("jsonsample").option("sample", remote).load(data)))
        .isEqualTo("struct<a:bigint,b:boolean>");
    assertThat(WatchedFileSystem.OPEN).hasValue(0);
  }

  @Test
  void theCompilersWarningsGoToTheLog() throws IOException {
    String sample = file("sample.json", "{'a': null, 'A': 1}");

    assertThat(logOf(() -> json().option("sample", sample).load(sample)))
        .contains("[jsonsample:untyped]", "sample.json:1:7", "[jsonsample:column-renamed]")
        .contains("`schemaFile`");
  }

  @Test
  void aFileOfOtherRecordsFailsTheRead() throws IOException {
    Dataset<Row> read =
        json()
            .option("sample", file("sample.json", "{'id': 1}"))
            .load(file("data.json", "{'items': [{'id': 1}]}"));

    assertThatThrownBy(read::collectAsList).hasStackTraceContaining("name their path in `root`");
  }

  @Test
  void aMisfitHasRemediesThatNeedNoJava() throws IOException {
    Dataset<Row> records =
        json().option("sample", file("s.json", "{'id': 1}")).load(file("a.json", "{'id': 'x'}"));
    Dataset<Row> table =
        csv().option("sample", file("s.csv", "id\n1\n")).load(file("a.csv", "id\nx\n"));

    assertThatThrownBy(records::collectAsList)
        .hasStackTraceContaining("--hint for a schema file")
        .hasStackTraceContaining("the option `checked` or `rescuedColumn`");
    assertThatThrownBy(table::collectAsList)
        .hasStackTraceContaining("the option `checked` or `rescuedColumn`");
  }

  @Test
  void theColumnForBadDataIsAdded() throws IOException {
    String sample = file("sample.json", "{'id': 1}");
    String data = file("data.json", "{'id': 'x'}");

    assertThat(rows(json().option("sample", sample).option("rescuedColumn", "rest").load(data)))
        .containsExactly("[null,{\"id\":\"x\"}]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> json().option("sample", sample).option("rescuedColumn", "ID").load(data))
        .withMessageContaining("no field of the records has");
  }

  @Test
  void theSchemaOfACheckedReadServesAsTheNextOnesSchemaFile() throws IOException {
    String data = file("data.json", "{'id': 1}");
    String kept = file("kept.json", json().option("checked", true).load(data).schema().json());

    assertThat(rows(json().option("checked", true).option("schemaFile", kept).load(data)))
        .containsExactly("[[1],null]");
  }

  @Test
  void aTableKeepsTheRulesOfItsSchemaFile() throws IOException {
    file("data/a.json", "{'kind': 'sale', 'id': 1, 'at': '02/03/2024'}\n{'kind': 'visit'}");
    spark()
        .sql(
            String.format(
                "CREATE TABLE sales USING jsonsample OPTIONS (schemaFile '%s') LOCATION '%s'",
                file("sale.schema.json", STORED), path("data")));
    try {
      file("sale.schema.json", "The table no longer needs this.");
      assertThat(rows(spark().table("sales"))).containsExactly("[2024-03-02,1,sale]");

      file("data/b.json", "{'kind': 'sale'}");
      spark().sql("REFRESH TABLE sales");
      assertThatThrownBy(() -> rows(spark().table("sales"))).hasStackTraceContaining("required");
    } finally {
      spark().sql("DROP TABLE sales");
    }
  }

  @Test
  void aStoredMatchSelectsFoldersAndCsvRows() throws IOException {
    String stored = file("sale.schema.json", STORED);
    file("data/kind=sale/a.json", "{'id': 1}");
    file("data/kind=visit/a.json", "{'id': 2}");
    String table = file("a.csv", "id,at,kind\n1,02/03/2024,sale\n2,,visit\n");

    assertThat(rows(json().option("schemaFile", stored).load(path("data"))))
        .containsExactly("[null,1,sale]");
    assertThat(rows(csv().option("schemaFile", stored).load(table)))
        .containsExactly("[2024-03-02,1,sale]");
  }

  @Test
  void aFolderGivesAFieldOfTheSampleItsValue() throws Exception {
    String sample = file("sample.json", "{'id': 1, 'zip': '99999'}");
    file("data/zip=01234/a.json", "{'id': 2}");
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.sources.partitionColumnTypeInference.enabled", false);

    assertThat(
            rows(session.read().format("jsonsample").option("sample", sample).load(path("data"))))
        .containsExactly("[2,01234]");
    assertThat(
            rowsOfStream(
                spark()
                    .readStream()
                    .format("jsonsample")
                    .option("sample", sample)
                    .load(path("data"))))
        .containsExactly("[2,01234]");
  }

  @Test
  void aFolderWhoseTextSparkWouldChangeFailsTheRead() throws IOException {
    String sample = file("sample.json", "{'id': 1, 'zip': '99999'}");
    file("plain/zip=51234/a.json", "{'id': 2}");
    file("padded/zip=01234/a.json", "{'id': 2}");
    file("table/zip=01234/a.csv", "id,zip\n2,01234\n");

    assertThat(rows(json().option("sample", sample).load(path("plain"))))
        .containsExactly("[2,51234]");
    for (Dataset<Row> read :
        List.of(
            json().option("sample", sample).load(path("padded")),
            json().option("sample", sample).option("checked", true).load(path("padded")),
            csv().load(path("table")))) {
      assertThatThrownBy(read::collectAsList)
          .hasStackTraceContaining("folder's 01234 for the number 1234");
    }
    spark()
        .sql(
            String.format(
                "CREATE TABLE zips USING jsonsample OPTIONS (sample '%s') LOCATION '%s'",
                sample, path("padded")));
    try {
      assertThatThrownBy(() -> rows(spark().table("zips")))
          .hasStackTraceContaining("folder's 01234");
    } finally {
      spark().sql("DROP TABLE zips");
    }
  }

  @Test
  void aCsvTableTakesItsColumnsAndNumberStyleFromASample() throws IOException {
    file("data/a.csv", "Price;code\n1.234,5;007\n");
    spark()
        .sql(
            String.format(
                "CREATE TABLE prices USING `jsonsample-csv` OPTIONS (sample '%s') LOCATION '%s'",
                file("sample.csv", "code;price\n01;2,5\n"), path("data")));
    try {
      assertThat(rows(spark().table("prices"))).containsExactly("[007,1234.5]");
    } finally {
      spark().sql("DROP TABLE prices");
    }
  }

  @Test
  void aStreamKeepsTheSchemaThatItWasLoadedWith() throws Exception {
    file("data/day=1/a.json", "{'a': 1, 'b': 'x'}");
    Dataset<Row> stream =
        spark()
            .readStream()
            .format("jsonsample")
            .option("sample", file("sample.json", "{'b': 'text'}"))
            .load(path("data"))
            .select("b", "day", "_metadata.file_name");
    file("sample.json", "{'a': 0}");

    assertThat(rowsOfStream(stream)).containsExactly("[x,1,a.json]");
  }

  @Test
  void aCsvStreamTakesASample() throws Exception {
    String sample = file("data/a.csv", "id,name\n1,x\n");
    Dataset<Row> stream =
        spark().readStream().format("jsonsample-csv").option("sample", sample).load(path("data"));

    assertThat(rowsOfStream(stream)).containsExactly("[1,x]");
  }

  private Iterable<String> rowsOfStream(Dataset<Row> stream) throws Exception {
    stream
        .writeStream()
        .format("memory")
        .queryName("sampled")
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    return rows(spark().table("sampled"));
  }

  @Test
  void aStreamNeverInfers() throws IOException {
    file("data/a.json", "{'a': 1}");
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.streaming.schemaInference", true);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> session.readStream().format("jsonsample").load(path("data")))
        .withMessageContaining("A stream never infers");
  }

  @Test
  void mistakesAreNamed() throws IOException {
    String data = file("data.json", "{'a': 1}");

    assertRefused("sample", path("absent.json"), "found none at file:" + path("absent.json"));
    assertRefused("sample", "", "`sample` must be a path");
    assertRefused("sample", "{\"a\": 1}", "`sample` must be a path");
    assertRefused("sample", "nosuch:/a.json", "No FileSystem for scheme");
    assertRefused("sample", file("broken.json", "{'a': 1,}"), "broken.json:1:9");
    assertRefused("sample", file("b.csv", "id,name\n1,x\n"), "the format is `jsonsample-csv`");
    assertRefused("schemaFile", data, "give it as a sample");
    assertRefused("schemaFile", file("a.ddl", "a BIGINT"), "--format json");
    assertRefused("schemaFile", folder.toString(), "must be one file");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> json().option("sample", data).option("schemaFile", data).load(data))
        .withMessageContaining("Leave one of them out");
    String table = file("a.csv", "a,b\n1,'x\n2,y\n3,z'\n");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> csv().option("sample", table).load(table))
        .withMessageContaining("`multiLine`");
  }

  private void assertRefused(String option, String value, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> json().option(option, value).load(path("data.json")))
        .withMessageContaining(message);
  }
}
