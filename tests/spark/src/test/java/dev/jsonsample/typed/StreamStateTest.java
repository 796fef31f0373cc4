package dev.jsonsample.typed;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.JsonSample;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.MapGroupsWithStateFunction;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two ways in which docs/schema-changes.md takes a stream's state past a grown sample. */
class StreamStateTest {
  private static final String FIRST = "{\"qty\":3,\"to\":{\"zip\":150}}";
  private static final String LATER = "{\"added\":true,\"qty\":1.5,\"to\":{\"city\":\"Ulm\"}}";
  private static final String FIRST_AS_GROWN = "{\"qty\":3.0,\"to\":{\"zip\":150}}";

  @JsonSample(name = "CartV1", json = FIRST)
  @JsonSample(
      name = "Cart",
      json = {FIRST, LATER})
  interface Samples {}

  private interface Conversion<A, B> extends Function<A, B>, Serializable {}

  @TempDir Path folder;
  private int files;

  @Test
  void stateAsJsonTextTakesEveryChange() throws Exception {
    send(FIRST, Encoders.STRING(), text -> CartV1.fromJson(text).toJson(), state -> "");

    Conversion<String, String> grown = text -> Cart.fromJson(text).toJson();
    assertThat(send(LATER, Encoders.STRING(), grown, grown)).containsExactly(FIRST_AS_GROWN);
  }

  @Test
  void stateInAGeneratedClassResumesOnlyUnderTheSampleThatMadeIt() throws Exception {
    send(FIRST, CartV1Schema.encoder(), CartV1::fromJson, state -> "");

    assertThatThrownBy(() -> send(FIRST, CartSchema.encoder(), Cart::fromJson, Cart::toJson))
        .hasMessageMatching("(?is).*(state.*schema|schema.*state).*");
    assertThat(
            send(
                FIRST,
                CartV1Schema.encoder(),
                CartV1::fromJson,
                state -> Cart.fromJson(state.toJson()).toJson()))
        .containsOnly(FIRST_AS_GROWN);
  }

  /** Resumes a stream whose state is the last record, and returns what it finds in that state. */
  private <S> List<String> send(
      String record, Encoder<S> encoder, Conversion<String, S> store, Conversion<S, String> load)
      throws Exception {
    Rows.write(folder.resolve("in/" + files++), record);
    SparkSession session = spark().newSession();
    session.conf().set("spark.sql.shuffle.partitions", 1);
    MapGroupsWithStateFunction<String, String, S, String> swap =
        (key, records, state) -> {
          String previous = state.exists() ? load.apply(state.get()) : "";
          state.update(store.apply(records.next()));
          return previous;
        };
    List<String> found = new ArrayList<>();
    session
        .readStream()
        .textFile(folder + "/in")
        .groupByKey((MapFunction<String, String>) line -> "one key", Encoders.STRING())
        .mapGroupsWithState(swap, encoder, Encoders.STRING())
        .writeStream()
        .outputMode("update")
        .option("checkpointLocation", folder + "/checkpoint")
        .foreachBatch(
            (VoidFunction2<Dataset<String>, Long>) (rows, id) -> found.addAll(rows.collectAsList()))
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    return found;
  }
}
