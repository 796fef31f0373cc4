package com.example.records;

import static com.example.records.OrderSchema.COLUMNS;
import static dev.jsonsample.testing.LocalSpark.spark;
import static org.apache.spark.sql.functions.expr;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.CsvSample;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import java.io.ByteArrayInputStream;
import java.io.ObjectInputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapGroupsFunction;
import org.apache.spark.api.java.function.MapGroupsWithStateFunction;
import org.apache.spark.api.java.function.ReduceFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.GroupStateTimeout;
import org.apache.spark.sql.streaming.Trigger;
import scala.Tuple2;

/** A user's program with records. RecordsTest compiles it, and runs each public method. */
public final class RecordsProgram {
  @JsonSample(
      records = true,
      json =
          """
          {"id": 1, "class": "a", "wait": 2, "build": "b", "builder": {"to-string": "c"},
           "items": [{"sku": "s", "price": 1.5, "image": "AQ=="}], "grid": [[1]], "labels": {}}
          """,
      hints = {
        @Hint(path = "items", typeName = "Item"),
        @Hint(path = "items[].price", type = "DECIMAL(9,2)"),
        @Hint(path = "items[].image", type = "BINARY"),
        @Hint(path = "labels", type = "MAP<STRING, ARRAY<STRING>>")
      })
  interface OrderSample {}

  @JsonSample(records = true, json = "{\"class\": \"a\"}")
  interface NameSample {}

  @CsvSample(
      records = true,
      hints = {@Hint(path = "name", type = "STRING"), @Hint(path = "age", type = "INT")})
  interface PersonSample {}

  private static final Encoder<Order> ENCODER = OrderSchema.encoder();
  private static final Order.Item ITEM = new Order.Item(new byte[] {1}, new BigDecimal("1.5"), "s");
  private static final Order EMPTY = Order.builder().id(2L).build();
  private static final Order FULL =
      Order.builder()
          .id(1L)
          .class_("a")
          .wait_(2L)
          .build("b")
          .builder_(new Order.Builder_("c"))
          .items(Arrays.asList(ITEM, null))
          .grid(List.of(List.of(1L)))
          .labels(Collections.singletonMap("none", null))
          .build();

  private final Path folder;

  public RecordsProgram(Path folder) {
    this.folder = folder;
  }

  public void toBuilderChangesACopy() {
    Order changed = FULL.toBuilder().id(3L).build();

    assertThat(changed.id()).isEqualTo(3);
    assertThat(changed.toBuilder().id(1L).build()).isEqualTo(FULL).isNotEqualTo(changed);
  }

  public void listsAndMapsAreReadOnlyCopiesAtEveryDepth() {
    List<String> names = new ArrayList<>(List.of("x"));
    Order built = FULL.toBuilder().labels(Map.of("k", names)).build();
    names.clear();

    for (Order order : List.of(built, spark().createDataset(List.of(built), ENCODER).first())) {
      assertThat(order.labels()).isUnmodifiable();
      assertThat(order.labels().get("k")).containsExactly("x").isUnmodifiable();
      assertThat(order.grid().get(0)).isUnmodifiable();
      assertThat(order.items()).isUnmodifiable();
    }
  }

  public void bytesAndDecimalsCompareByValue() {
    Order.Item same = new Order.Item(new byte[] {1}, new BigDecimal("1.50"), "s");

    assertThat(same).isEqualTo(ITEM).hasSameHashCodeAs(ITEM);
    assertThat(same.toBuilder().image(new byte[] {2}).build()).isNotEqualTo(ITEM);
    assertThat(same).hasToString("Item[image=[1], price=1.50, sku=s]");
  }

  public void recordsAreSerializable() throws Exception {
    byte[] bytes = SerializationUtils.serialize(FULL);

    assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject()).isEqualTo(FULL);
  }

  public void csvGivesRecords() throws Exception {
    Path file = Files.writeString(folder.resolve("people.csv"), "name,age\nAda,36\n");

    Person person = PersonSchema.read(spark(), file.toString()).first();
    assertThat(person).isEqualTo(Person.builder().name("Ada").age(36).build());
  }

  public void filtersMapsAndCaches() {
    Dataset<Order> cached =
        orders()
            .filter((FilterFunction<Order>) order -> order.builder_() != null)
            .map((MapFunction<Order, Order>) order -> order.toBuilder().id(7L).build(), ENCODER)
            .cache();

    assertThat(cached.collectAsList()).containsExactly(FULL.toBuilder().id(7L).build());
    assertThat(cached.select(COLUMNS.wait.typed()).first()).isEqualTo(2);
    cached.unpersist();
  }

  public void typedColumnsGiveRecords() {
    Dataset<Order> full = orders().where("id = 1");

    assertThat(full.select(COLUMNS.builder.typed()).first().toString_()).isEqualTo("c");
    assertThat(full.select(COLUMNS.items.typed()).first()).isEqualTo(FULL.items());
    assertThat(full.select(COLUMNS.items.typed(), COLUMNS.builder.typed()).first())
        .isEqualTo(new Tuple2<>(FULL.items(), FULL.builder_()));
  }

  public void aRecordMayBeKeyAndValue() {
    MapFunction<Order, Name> key = order -> new Name(order.class_());
    var groups = orders().union(orders()).groupByKey(key, NameSchema.encoder());

    assertThat(groups.reduceGroups((ReduceFunction<Order>) (first, next) -> next).collectAsList())
        .containsExactlyInAnyOrder(
            new Tuple2<>(new Name("a"), FULL),
            new Tuple2<>(new Name(null), EMPTY));
    MapGroupsFunction<Name, Order, Order> first = (unused, values) -> values.next();
    assertThat(groups.mapGroups(first, ENCODER).collectAsList())
        .containsExactlyInAnyOrder(FULL, EMPTY);
  }

  public void joinsColumnsOfOtherTypesAndOrder() {
    Dataset<Order> left = orders();
    Dataset<Order> right =
        orders()
            .where("id = 1")
            .withColumn("items", expr("transform(items, i -> if(i IS NULL, NULL, struct(i.sku, i.price, i.image)))"))
            .withColumn("id", expr("int(id)"))
            .as(ENCODER);

    assertThat(right.first()).isEqualTo(FULL);
    assertThat(left.joinWith(right, left.col("id").equalTo(right.col("id")), "left").collectAsList())
        .containsExactlyInAnyOrder(new Tuple2<>(FULL, FULL), new Tuple2<>(EMPTY, null));
  }

  public void worksWithoutCodeGeneration() {
    SparkSession interpreting = spark().newSession();
    interpreting.conf().set("spark.sql.codegen.wholeStage", false);
    interpreting.conf().set("spark.sql.codegen.factoryMode", "NO_CODEGEN");
    Dataset<Order> orders = interpreting.createDataset(List.of(FULL), ENCODER).repartition(1);

    assertThat(orders.map((MapFunction<Order, Order>) order -> order, ENCODER).first()).isEqualTo(FULL);
  }

  public void streamStateSurvivesARestart() throws Exception {
    orders().where("id = 1").write().json(folder + "/in");
    runStream();
    Files.writeString(folder.resolve("in/later.json"), "{\"id\": 1, \"wait\": 5}");

    assertThat(runStream()).containsExactly(FULL.toBuilder().wait_(7L).build());
  }

  /** The state is the first order of an id, with the sum of all waits. */
  private List<Order> runStream() throws Exception {
    MapGroupsWithStateFunction<Long, Order, Order, Order> sum =
        (id, orders, state) -> {
          Order next = orders.next();
          state.update(state.exists() ? state.get().toBuilder().wait_(state.get().wait_() + next.wait_()).build() : next);
          return state.get();
        };
    List<Order> output = Collections.synchronizedList(new ArrayList<>());
    OrderSchema.reader(spark()).stream(folder + "/in")
        .groupByKey((MapFunction<Order, Long>) Order::id, Encoders.LONG())
        .mapGroupsWithState(sum, ENCODER, ENCODER, GroupStateTimeout.NoTimeout())
        .writeStream()
        .outputMode("update")
        .trigger(Trigger.AvailableNow())
        .option("checkpointLocation", folder + "/checkpoint")
        .foreachBatch((VoidFunction2<Dataset<Order>, Long>) (batch, id) -> output.addAll(batch.collectAsList()))
        .start()
        .awaitTermination();
    return output;
  }

  private static Dataset<Order> orders() {
    return spark().createDataset(List.of(FULL, EMPTY), ENCODER);
  }
}
