package dev.jsonsample.lakehouse;

import static dev.jsonsample.lakehouse.Lakehouse.ADDED;
import static dev.jsonsample.lakehouse.Lakehouse.AS_ADDED;
import static dev.jsonsample.lakehouse.Lakehouse.AS_FIRST;
import static dev.jsonsample.lakehouse.Lakehouse.AS_WIDENED;
import static dev.jsonsample.lakehouse.Lakehouse.FIRST;
import static dev.jsonsample.lakehouse.Lakehouse.SPARK;
import static dev.jsonsample.lakehouse.Lakehouse.WIDENED;
import static dev.jsonsample.lakehouse.Lakehouse.drain;
import static dev.jsonsample.lakehouse.Lakehouse.objects;
import static dev.jsonsample.lakehouse.Lakehouse.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The recipes of docs/lakehouse.md on Iceberg. */
class IcebergIT {
  private static final String ORDERS = "lake.db.orders";

  /** The table has one commit from before the sample gained fields, and one from after. */
  @BeforeAll
  static void createAndAppend() throws Exception {
    create(ORDERS);
    append(parse(AS_ADDED, ADDED), ORDERS);
  }

  private static void create(String table) throws Exception {
    parse(AS_FIRST, FIRST)
        .writeTo(table)
        .using("iceberg")
        .tableProperty("write.spark.accept-any-schema", "true")
        .create();
  }

  private static void append(Dataset<?> rows, String table) throws Exception {
    rows.writeTo(table).option("mergeSchema", "true").option("check-ordering", "false").append();
  }

  private static String planOf(Dataset<?> query) {
    return query.queryExecution().executedPlan().toString();
  }

  @Test
  void everyStageOfTheSampleReadsTheTable() {
    assertThat(AS_FIRST.table(ORDERS).collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_FIRST, FIRST, ADDED));
    assertThat(AS_ADDED.table(ORDERS).collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_ADDED, FIRST, ADDED));
    assertThat(AS_WIDENED.table(ORDERS).collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_WIDENED, FIRST, ADDED));
  }

  @Test
  void filtersOnRequiredAndReorderedFieldsAreOfferedToTheScan() {
    Dataset<Row> query = AS_ADDED.table(ORDERS).where("id = 2 AND to.zip = 7").select("to.city");

    assertThat(planOf(query)).contains("(id = 2 OR id IS NULL)", "to.zip = 7,");
    assertThat(query.collectAsList()).map(Row::toString).containsExactly("[Ulm]");
  }

  @Test
  void aFilterThatIcebergTookOverIsNotLostAndANullIdStillFails() {
    SPARK.sql(
        "CREATE TABLE lake.db.shops USING iceberg PARTITIONED BY (shop) AS"
            + " SELECT * FROM VALUES (1L, 'n'), (1L, 's'), (NULL, 'w') AS t(id, shop)");
    Dataset<First> shops = AS_FIRST.table("lake.db.shops");

    assertThat(shops.where("shop = 'n' AND id = 1").collectAsList())
        .map(First::getShop)
        .containsExactly("n");
    assertThatThrownBy(() -> shops.where("id = 1").collectAsList())
        .hasRootCauseInstanceOf(BadRecordException.class);
  }

  @Test
  void aWidenedTypeIsRefusedUntilTheTableIsRewritten() throws Exception {
    String table = "lake.db.widened";
    create(table);
    Dataset<Widened> later = parse(AS_WIDENED, WIDENED);
    assertThatThrownBy(() -> append(later, table))
        .hasMessageContaining("Cannot change column type");

    AS_WIDENED.table(table).writeTo(table).using("iceberg").replace();
    append(later, table);

    assertThat(AS_WIDENED.table(table).collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_WIDENED, FIRST, WIDENED));
  }

  @Test
  void aRewriteThatWouldRoundAValueLeavesTheTableAsItWas() {
    String table = "lake.db.inexact";
    SPARK.sql("CREATE TABLE " + table + " USING iceberg AS SELECT 1L id, 9007199254740993 qty");

    assertThatThrownBy(() -> AS_WIDENED.table(table).writeTo(table).using("iceberg").replace())
        .hasRootCauseInstanceOf(BadRecordException.class);
    assertThat(AS_FIRST.table(table).first().getQty()).isEqualTo(9007199254740993L);
  }

  @Test
  void sparkCutsAWidenedValueUnlessItsPolicyIsStrict() throws Exception {
    String table = "lake.db.plain";
    SPARK.sql("CREATE TABLE " + table + " (qty BIGINT) USING iceberg");
    SparkSession strict = SPARK.newSession();
    strict.conf().set("spark.sql.storeAssignmentPolicy", "STRICT");

    assertThatThrownBy(() -> strict.sql("SELECT 1.5D AS qty").writeTo(table).append())
        .hasMessageContaining("CANNOT_SAFELY_CAST");
    parse(AS_WIDENED, WIDENED).select("qty").writeTo(table).append();
    assertThat(SPARK.table(table).first().getLong(0)).isEqualTo(1);
  }

  @Test
  void aChangeFeedKeepsItsColumns() {
    // Iceberg's scan fails if it is offered a filter on the feed's own columns.
    Dataset<Widened> changes = AS_WIDENED.table(ORDERS + ".changes").cache();

    assertThat(changes.columns())
        .endsWith("_change_type", "_change_ordinal", "_commit_snapshot_id");
    assertThat(changes.where("_change_type = 'INSERT' AND _change_ordinal = 1").collectAsList())
        .isEqualTo(objects(AS_WIDENED, ADDED));
  }

  @Test
  void aStreamIsBoundByName() throws Exception {
    Dataset<Row> streamed = drain(AS_WIDENED.format("iceberg").stream(ORDERS), "iceberg_stream");

    assertThat(streamed.as(WidenedSchema.encoder()).collectAsList())
        .containsExactlyInAnyOrderElementsOf(objects(AS_WIDENED, FIRST, ADDED));
  }
}
