package dev.jsonsample.lakehouse;

import static dev.jsonsample.lakehouse.Lakehouse.ADDED;
import static dev.jsonsample.lakehouse.Lakehouse.AS_ADDED;
import static dev.jsonsample.lakehouse.Lakehouse.AS_FIRST;
import static dev.jsonsample.lakehouse.Lakehouse.AS_WIDENED;
import static dev.jsonsample.lakehouse.Lakehouse.FIRST;
import static dev.jsonsample.lakehouse.Lakehouse.WIDENED;
import static dev.jsonsample.lakehouse.Lakehouse.drain;
import static dev.jsonsample.lakehouse.Lakehouse.objects;
import static dev.jsonsample.lakehouse.Lakehouse.parse;
import static dev.jsonsample.lakehouse.Lakehouse.pathOfDelta;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.execution.FormattedMode$;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The recipes of docs/lakehouse.md on Delta Lake. */
class DeltaIT {
  /** The table has one commit from before the sample gained fields, and one from after. */
  @BeforeAll
  static void createAndAppend() throws Exception {
    parse(AS_FIRST, FIRST)
        .write()
        .format("delta")
        .option("delta.enableChangeDataFeed", true)
        .partitionBy("shop")
        .saveAsTable("orders");
    parse(AS_ADDED, ADDED).writeTo("orders").option("mergeSchema", "true").append();
  }

  @Test
  void everyStageOfTheSampleReadsTheTable() {
    assertThat(AS_FIRST.table("orders").collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_FIRST, FIRST, ADDED));
    assertThat(AS_ADDED.table("orders").collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_ADDED, FIRST, ADDED));
    var firstVersion = AS_WIDENED.format("delta").option("versionAsOf", 0);
    assertThat(firstVersion.load(pathOfDelta("orders")).collectAsList())
        .isEqualTo(objects(AS_WIDENED, FIRST));
  }

  @Test
  void filtersOnRequiredAndReorderedFieldsAreOfferedToTheScan() {
    Dataset<Row> query = AS_ADDED.table("orders").where("id = 2 AND to.zip = 7").select("to.city");

    assertThat(query.queryExecution().explainString(FormattedMode$.MODULE$))
        .contains("Or(EqualTo(id,2),IsNull(id))", "EqualTo(to.zip,7)");
    assertThat(query.collectAsList()).map(Row::toString).containsExactly("[Ulm]");
  }

  @Test
  void aWidenedTypeIsRefusedUntilTheTableIsRewritten() throws Exception {
    parse(AS_FIRST, FIRST).write().format("delta").partitionBy("shop").saveAsTable("widened");
    Dataset<Widened> later = parse(AS_WIDENED, WIDENED);
    assertThatThrownBy(() -> later.writeTo("widened").option("mergeSchema", "true").append())
        .hasMessageContaining("DELTA_FAILED_TO_MERGE_FIELDS");

    AS_WIDENED
        .table("widened")
        .write()
        .format("delta")
        .mode("overwrite")
        .option("overwriteSchema", true)
        .partitionBy("shop")
        .save(pathOfDelta("widened"));
    later.writeTo("widened").append();

    assertThat(AS_WIDENED.table("widened").collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_WIDENED, FIRST, WIDENED));
  }

  @Test
  void aChangeFeedKeepsItsColumnsInABatchAndInAStream() throws Exception {
    var feed = AS_WIDENED.option("readChangeFeed", true).option("startingVersion", 0);
    Dataset<Widened> changes = feed.table("orders");
    Dataset<Row> streamed = drain(feed.format("delta").stream(pathOfDelta("orders")), "delta_feed");

    assertThat(changes.columns()).endsWith("_change_type", "_commit_version", "_commit_timestamp");
    assertThat(changes.where("_commit_version = 1").collectAsList())
        .isEqualTo(objects(AS_WIDENED, ADDED));
    assertThat(streamed.select("id", "qty", "_change_type", "_commit_version").collectAsList())
        .map(Row::toString)
        .containsExactlyInAnyOrder("[1,3.0,insert,0]", "[2,null,insert,1]");
  }
}
