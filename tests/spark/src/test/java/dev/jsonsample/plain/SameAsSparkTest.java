package dev.jsonsample.plain;

import static dev.jsonsample.plain.TripSample.TRIP;
import static dev.jsonsample.testing.LocalSpark.spark;
import static org.apache.spark.sql.functions.struct;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.OnSpark4;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The methods of the objects agree with those of the schema class, which run in Spark. */
class SameAsSparkTest {
  @TempDir Path folder;

  @Test
  void bothGiveTheSameTextAndTheSameObjects() throws IOException {
    ZoneId zone = ZoneId.of(spark().conf().get("spark.sql.session.timeZone"));
    Random random = new Random(1);
    List<Trip> trips = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      Trip trip = Trip.fromJson(TRIP, zone);
      trip.setId(random.nextLong());
      trip.setEnd(Instant.ofEpochMilli(random.nextLong() >> 20));
      trip.setFare(i % 3 == 0 ? null : BigDecimal.valueOf(random.nextInt(99_999), i % 3));
      trip.getStops().get(0).setKm(Double.longBitsToDouble(random.nextLong()));
      trip.setTags(Map.of("\"" + i, Character.toString(random.nextInt(0x800))));
      trips.add(trip);
      texts.add(trip.toJson(zone));
    }
    Dataset<Trip> data = spark().createDataset(trips, TripSchema.encoder());
    Path file =
        Files.writeString(
            folder.resolve("a.json"), "{\"trips\":[" + String.join(",", texts) + "]}");

    assertThat(data.select(TripSchema.toJson(struct("*"))).as(Encoders.STRING()).collectAsList())
        .isEqualTo(texts);
    try (Stream<Trip> read = Trip.readJson(file, zone)) {
      assertThat(read).isEqualTo(TripSchema.read(spark(), file.toString()).collectAsList());
    }
  }

  @Test
  @OnSpark4
  void aVariantIsSparksOwnValue() throws Exception {
    String json = "{\"v\":{\"a\":[1,\"x\",null],\"b\":2.5}}";
    Path file = Files.writeString(folder.resolve("a.json"), json);
    Object inSpark =
        CompiledSample.ofJson(file, "hints = @Hint(path = \"v\", type = \"VARIANT\")")
            .read(file)
            .first();
    Class<?> type = inSpark.getClass();

    assertThat(type.getMethod("fromJson", String.class).invoke(null, json)).isEqualTo(inSpark);
    assertThat(type.getMethod("toJson").invoke(inSpark)).isEqualTo(json);
  }
}
