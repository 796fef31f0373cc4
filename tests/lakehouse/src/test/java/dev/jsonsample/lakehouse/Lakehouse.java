package dev.jsonsample.lakehouse;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.TypedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;

/** A sample at three stages, and a Spark with Delta Lake and an Iceberg catalog called lake. */
@JsonSample(name = "First", json = Lakehouse.FIRST, hints = @Hint(path = "id", required = true))
@JsonSample(
    name = "Added",
    json = {Lakehouse.FIRST, Lakehouse.ADDED},
    hints = @Hint(path = "id", required = true))
@JsonSample(
    name = "Widened",
    json = {Lakehouse.FIRST, Lakehouse.ADDED, Lakehouse.WIDENED},
    hints = @Hint(path = "id", required = true))
@SuppressWarnings("jsonsample")
final class Lakehouse {
  static final String FIRST =
      """
      {"id": 1, "items": [{"sku": "a"}], "qty": 3, "rank": null, "shop": "n", "to": {"zip": 150}}""";

  /** New fields at each level, whose names sort before those of old ones. */
  static final String ADDED =
      """
      {"coupon": "X", "id": 2, "items": [{"kg": 0.5, "sku": "b"}], "shop": "s",
       "to": {"city": "Ulm", "zip": 7}}""";

  static final String WIDENED =
      """
      {"id": 3, "qty": 1.5, "rank": 4, "shop": "s", "to": {"zip": "N1"}}""";

  private static final Path WAREHOUSE =
      Path.of("target", "warehouse", UUID.randomUUID().toString()).toAbsolutePath();

  static final SparkSession SPARK =
      SparkSession.builder()
          .master("local[2]")
          .config("spark.ui.enabled", false)
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.sql.shuffle.partitions", 1)
          .config("spark.sql.warehouse.dir", WAREHOUSE + "/delta")
          .config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
          .config(
              "spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog")
          .config("spark.databricks.delta.snapshotPartitions", 1)
          .config("spark.sql.catalog.lake", "org.apache.iceberg.spark.SparkCatalog")
          .config("spark.sql.catalog.lake.type", "hadoop")
          .config("spark.sql.catalog.lake.warehouse", WAREHOUSE + "/iceberg")
          .getOrCreate();

  static final TypedReader<First> AS_FIRST = FirstSchema.reader(SPARK);
  static final TypedReader<Added> AS_ADDED = AddedSchema.reader(SPARK);
  static final TypedReader<Widened> AS_WIDENED = WidenedSchema.reader(SPARK);

  private Lakehouse() {}

  static <T> Dataset<T> parse(TypedReader<T> reader, String... records) {
    return reader.json(SPARK.createDataset(List.of(records), Encoders.STRING()));
  }

  /** The oracle: the records that were stored, read from their JSON. */
  static <T> List<T> objects(TypedReader<T> reader, String... records) {
    return parse(reader, records).collectAsList();
  }

  static String pathOfDelta(String table) {
    return WAREHOUSE + "/delta/" + table;
  }

  /** What a stream gives, up to now. */
  static <T> Dataset<Row> drain(Dataset<T> stream, String name) throws Exception {
    stream
        .writeStream()
        .format("memory")
        .queryName(name)
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    return SPARK.table(name);
  }
}
