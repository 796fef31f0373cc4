package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.lines;
import static dev.jsonsample.typed.Rows.planOf;
import static dev.jsonsample.typed.SaleSchema.COLUMNS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.jsonsample.TypedReader;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class JdbcTest {
  static final String URL = "jdbc:h2:mem:sales";
  private static final Properties NO_PROPERTIES = new Properties();
  private static final TypedReader<Sale> READER = SaleSchema.reader(spark());

  private static Connection database;

  @BeforeAll
  static void createTable() throws SQLException {
    database = DriverManager.getConnection(URL);
    try (Statement statement = database.createStatement()) {
      statement.execute(
          "CREATE TABLE sales (spare INT, shop VARCHAR(9), id INT, \"unit price\" DECIMAL(5,2),"
              + " paid BOOLEAN, \"DAY\" CHAR(8), opened TIMESTAMP);"
              + "INSERT INTO sales VALUES (0, '007', 1, 2.5, TRUE, '20240229', '2024-02-29 08:30:00'),"
              + " (0, 'north', 2, NULL, FALSE, '20240301', NULL)");
    }
  }

  @AfterAll
  static void dropDatabase() throws SQLException {
    database.close();
  }

  @Test
  void eachWayGivesTheRowsThatJsonGives() {
    List<Sale> sales = READER.json(lines(SaleSample.RECORDS.split("\n"))).collectAsList();
    Dataset<Sale> table = READER.jdbc(URL, "sales", NO_PROPERTIES);
    Dataset<Sale> ranges = READER.jdbc(URL, "sales", "id", 1, 3, 2, NO_PROPERTIES);
    Dataset<Sale> parts =
        READER.jdbc(URL, "sales", new String[] {"paid", "NOT paid"}, NO_PROPERTIES);
    Dataset<Sale> loaded =
        READER.format("jdbc").options(Map.of("url", URL, "dbtable", "sales")).load();

    assertThat(List.of(table, ranges, parts, loaded))
        .allSatisfy(read -> assertThat(read.collectAsList()).isEqualTo(sales));
    assertThat(table.columns()).isEqualTo(SaleSchema.SCHEMA.fieldNames());
    assertThat(List.of(ranges, parts)).allMatch(read -> read.rdd().getNumPartitions() == 2);
  }

  @Test
  void theDatabaseFiltersAndPrunes() {
    Dataset<Boolean> paid =
        READER
            .jdbc(URL, "sales", NO_PROPERTIES)
            .where(COLUMNS.shop.equalTo("north").and(COLUMNS.id.gt(1)))
            .select(COLUMNS.paid.typed());

    assertThat(planOf(paid))
        .contains("*EqualTo(SHOP,north)", "*Or(GreaterThan(ID,1),IsNull(ID))")
        .doesNotContain("SPARE", "OPENED");
    assertThat(paid.collectAsList()).containsExactly(false);
  }

  @Test
  void theDriverGetsNoneOfOurOptions() throws SQLException {
    RecordingDriver recording = new RecordingDriver();
    TypedReader<Row> reader =
        READER
            .rescuing()
            .options(
                Map.of(
                    "MODE", "permissive", "rescuedColumn", "r", "root", "a", "checkKeys", "false"))
            .options(
                Map.of("dateFormat", "dd.MM.yyyy", "timestampFormat", "yyyy", "timeZone", "UTC"))
            .option("forTheDriver", true);

    DriverManager.registerDriver(recording);
    try {
      assertThat(reader.jdbc("jdbc:recording", "sales", NO_PROPERTIES).count()).isEqualTo(2);
      reader.format("jdbc").option("url", "jdbc:recording").option("dbtable", "sales").load();
    } finally {
      DriverManager.deregisterDriver(recording);
    }

    assertThat(RecordingDriver.RECEIVED).containsExactly("forTheDriver");
  }

  @Test
  void aModeThatIsTheDriversReachesIt() {
    String mode =
        "(SELECT 1 AS id, setting_value AS shop FROM information_schema.settings WHERE setting_name = 'MODE')";

    assertThat(
            READER
                .option("mode", "MySQL")
                .jdbc("jdbc:h2:mem:", mode, NO_PROPERTIES)
                .first()
                .getShop())
        .isEqualTo("MySQL");
  }

  @Test
  void anAbsentColumnIsNull() {
    assertThat(READER.jdbc(URL, "(SELECT id FROM sales)", NO_PROPERTIES).first())
        .hasToString("Sale{day=null, id=1, opened=null, paid=null, shop=null, unitPrice=null}");
  }

  @Test
  void aTypeThatDoesNotWidenFailsBeforeAnyJob() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> READER.jdbc(URL, "(SELECT \"unit price\" AS id FROM sales)", NO_PROPERTIES))
        .withMessageContaining("id is DECIMAL(5,2) in the source, but BIGINT in the schema");
  }
}
