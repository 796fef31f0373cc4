package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static dev.jsonsample.typed.Rows.planOf;
import static dev.jsonsample.typed.SaleSchema.COLUMNS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartitionsTest {
  private static final LocalDate LEAP_DAY = LocalDate.of(2024, 2, 29);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"json", "csv", "parquet", "orc"})
  void foldersFillFieldsAndOthersFollowTheSchema(String format) {
    spark()
        .sql(
            "SELECT 1 AS id, true AS paid, 2.5D AS `unit price`, '2024-01-01T00:00' AS opened, "
                + "'eu' AS region, '007' AS SHOP, '20240229' AS day")
        .write()
        .partitionBy("region", "SHOP", "day")
        .option("header", format.equals("csv"))
        .format(format)
        .save(folder + "/sales");
    Dataset<Sale> sales = SaleSchema.reader(spark()).format(format).load(folder + "/sales");

    assertThat(sales.columns())
        .containsExactly("day", "id", "opened", "paid", "shop", "unit price", "region");
    assertThat(
            sales
                .select(COLUMNS.id, COLUMNS.shop, COLUMNS.day, sales.col("region"))
                .first()
                .mkString(" "))
        .isEqualTo("1 007 2024-02-29 eu");
    assertThat(planOf(sales.where(COLUMNS.day.equalTo(LEAP_DAY).and(COLUMNS.shop.equalTo("x")))))
        .containsPattern("PartitionFilters: .*2024-02-29")
        .containsPattern("PartitionFilters: .* = x");
  }

  @Test
  void aFolderThatSparkNamedIsIsoWhateverTheFormat() throws IOException {
    Rows.write(folder.resolve("day=2024-02-29/a.json"), "{\"id\": 1}");

    assertThat(SaleSchema.read(spark(), folder.toString()).first().getDay()).isEqualTo(LEAP_DAY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"20240230", "202413", "2024"})
  void aFolderThatIsNoDateFails(String day) throws IOException {
    Rows.write(folder.resolve("json/day=" + day + "/a.json"), "{\"id\": 1}");
    Rows.write(
        folder.resolve("csv/day=" + day + "/a.csv"), "id,opened,paid,shop,unit price\n1,,,,\n");
    spark().range(1, 2).write().parquet(folder + "/parquet/day=" + day);

    for (String format : List.of("json", "csv", "parquet")) {
      Dataset<Sale> sales = SaleSchema.reader(spark()).format(format).load(folder + "/" + format);
      assertThatThrownBy(sales::first)
          .rootCause()
          .isInstanceOf(BadRecordException.class)
          .hasMessageContainingAll("day=" + day, "DATE (yyyyMMdd)");
    }
  }

  @JsonSample(hints = {@Hint(path = "id", type = "BIGINT"), @Hint(path = "day", type = "DATE")})
  interface ShiftSample {}

  @ParameterizedTest
  @ValueSource(strings = {"20240229", "2024-02-30", "202402"})
  void soDoesOneForAFieldWithNoFormat(String day) throws IOException {
    Rows.write(folder.resolve("json/day=" + day + "/a.json"), "{\"id\": 1}");
    spark().range(1, 2).write().parquet(folder + "/parquet/day=" + day);

    for (String format : List.of("json", "parquet")) {
      TypedReader<Shift> reader = ShiftSchema.reader(spark()).format(format);
      // With ANSI on, Spark refuses some of these itself.
      assertThatThrownBy(() -> reader.load(folder + "/" + format).first())
          .hasMessageContaining(day);
    }
  }

  @Test
  void aFieldWithNoFormatTakesWhatSparkReadsAsADateOrAsNull() throws IOException {
    Rows.write(folder.resolve("day=2024-2-29/a.json"), "{\"id\": 1}");
    Rows.write(folder.resolve("day=__HIVE_DEFAULT_PARTITION__/a.json"), "{\"id\": 2}");

    assertThat(ShiftSchema.read(spark(), folder.toString()).collectAsList())
        .extracting(Shift::getDay)
        .containsExactlyInAnyOrder(LEAP_DAY, null);
  }

  @Test
  void aFolderForNullIsNull() throws IOException {
    Rows.write(folder.resolve("day=__HIVE_DEFAULT_PARTITION__/a.json"), "{\"id\": 1}");

    assertThat(SaleSchema.read(spark(), folder.toString()).first().getDay()).isNull();
  }

  @Test
  void rescuedDataComesBeforeOtherPartitionColumns() throws IOException {
    Rows.write(folder.resolve("region=eu/a.json"), "{\"id\": 1}");
    Dataset<Row> rows = SaleSchema.reader(spark()).rescuing().load(folder.toString());

    assertThat(rows.columns()).endsWith("unit price", "_rescued", "region");
    assertThat(rows.select("_metadata.file_name").first().getString(0)).isEqualTo("a.json");
  }
}
