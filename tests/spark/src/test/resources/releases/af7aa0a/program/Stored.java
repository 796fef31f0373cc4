package shop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.GroupState;
import org.apache.spark.sql.streaming.GroupStateTimeout;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Writes what users keep between versions, and opens it again. */
final class Stored {
  private static final String FIRST = "samples/order.json";
  private static final String SECOND = "data/orders.json";

  private Stored() {}

  static void write(Run run) throws Exception {
    land(run, FIRST);
    stream(run);
    OrderSchema.read(run.spark, run.program.resolve(FIRST).toString())
        .write()
        .parquet(run.work.resolve("orders").toString());
  }

  /** Expects a copy of what {@link #write} left in the working folder. */
  static void open(Run run) throws Exception {
    land(run, FIRST);
    land(run, SECOND);
    run.value("a stream resumes with its state, and repeats no file", stream(run));
    run.rows(
        "parquet", OrderSchema.reader(run.spark).parquet(run.work.resolve("orders").toString()));

    String schemaFile = Files.readString(run.stored.resolve("Order.schema.json"));
    run.rows(
        "a schema file brings its rules",
        run.spark
            .read()
            .format("jsonsample")
            .schema(withoutCaseVariant((StructType) DataType.fromJson(schemaFile)))
            .option("root", "data.orders")
            .load(run.program.resolve(FIRST).toString())
            .select("id", "count", "due", "placed_at"));
    StructType columns = run.spark.read().parquet(run.work.resolve("orders").toString()).schema();
    run.rows(
        "the schema in a Parquet file brings its rules",
        run.spark
            .read()
            .format("jsonsample")
            .schema(columns)
            .option("root", "data.orders")
            .load(run.program.resolve(FIRST).toString())
            .select("Q", "q_2", "count", "due", "placed_at"));
  }

  /** Spark refuses a schema with both {@code Q} and {@code q}. */
  private static StructType withoutCaseVariant(StructType schema) {
    return new StructType(
        Stream.of(schema.fields())
            .filter(field -> !field.name().equals("q"))
            .toArray(StructField[]::new));
  }

  /** Spark logs each file's time, and forgets files that are much older than the newest. */
  private static void land(Run run, String input) throws IOException {
    Path source = run.program.resolve(input);
    Path landed = run.fileAt("landing/" + source.getFileName(), Files.readString(source));
    Files.setLastModifiedTime(landed, FileTime.fromMillis(1_709_287_200_000L));
  }

  /** Reads the files that are new, and gives each order with the one before it. */
  private static List<String> stream(Run run) throws Exception {
    List<String> output = new CopyOnWriteArrayList<>();
    VoidFunction2<Dataset<String>, Long> sink = (batch, id) -> output.addAll(batch.collectAsList());
    // The checkpoint is in a folder with the query's name. The writer's own option() is of no use,
    // since classes that were compiled against Spark 3.5 do not find it in Spark 4.
    SparkSession session = run.spark.newSession();
    session.conf().set("spark.sql.streaming.checkpointLocation", run.work.toString());
    OrderSchema.reader(session).option("maxFilesPerTrigger", 1L).stream(
            run.work.resolve("landing").toString())
        .groupByKey((MapFunction<Order, String>) order -> "all", Encoders.STRING())
        .mapGroupsWithState(
            Stored::withPrevious,
            OrderSchema.encoder(),
            Encoders.STRING(),
            GroupStateTimeout.NoTimeout())
        .writeStream()
        .outputMode("update")
        .queryName("checkpoint")
        .trigger(Trigger.AvailableNow())
        .foreachBatch(sink)
        .start()
        .awaitTermination();
    return output;
  }

  private static String withPrevious(String key, Iterator<Order> orders, GroupState<Order> last) {
    Order order = orders.next();
    String text = order + " after " + (last.exists() ? last.get() : "none");
    last.update(order);
    return text;
  }
}
