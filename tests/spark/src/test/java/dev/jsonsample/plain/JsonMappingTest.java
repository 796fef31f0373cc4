package dev.jsonsample.plain;

import static dev.jsonsample.plain.TripSample.TRIP;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code fromJson}, {@code readJson} and {@code toJson} do. No test here starts Spark. */
class JsonMappingTest {
  @TempDir Path folder;

  @JsonSample(json = "{\"n\": 1}")
  interface TickSample {}

  @JsonSample(json = "{\"ada\": {\"n\": 1}, \"bob\": {\"n\": 2}}", root = "*")
  interface ScoreSample {}

  @Test
  void aBareRecordReadsAndWritesInTheSamplesForms() {
    Trip trip = Trip.fromJson(TRIP);

    assertThat(trip.getStart()).isEqualTo(Instant.parse("2024-06-01T10:00:00Z"));
    assertThat(trip.getEnd()).isEqualTo(Instant.ofEpochMilli(1718000000123L));
    assertThat(trip.getFare()).isEqualTo(new BigDecimal("12.50"));
    assertThat(trip.getTags().keySet()).containsExactly("z", "a");
    assertThat(trip.toJson()).isEqualTo(TRIP);
    assertThat(Trip.fromJson(TRIP.getBytes(UTF_8))).isEqualTo(trip);
  }

  @Test
  void aZoneAppliesToTimesThatNameNone() {
    ZoneId paris = ZoneId.of("Europe/Paris");
    Trip trip = Trip.fromJson(TRIP, paris);

    assertThat(trip.getStart()).isEqualTo(Instant.parse("2024-06-01T08:00:00Z"));
    assertThat(trip.toJson(paris)).isEqualTo(TRIP);
    assertThat(trip.toJson()).contains("01/06/2024 08:00");
    assertThat(Trip.readJson(input("{\"trips\":[" + TRIP + "]}"), paris)).containsExactly(trip);
  }

  @Test
  void aRecordInsideItsRootIsRefusedAndNotReadAsNulls() {
    assertThatThrownBy(() -> Trip.fromJson("{\"trips\": [" + TRIP + "]}"))
        .isInstanceOf(BadRecordException.class)
        .hasMessageEndingWith("under the root trips, use readJson.");
    assertThatThrownBy(() -> Score.fromJson("{\"eve\": {\"n\": 5}}".getBytes(UTF_8)))
        .hasMessageEndingWith("under the root *, use readJson.");
    assertThat(Score.fromJson("{\"new\": 1, \"n\": 5}").getN()).isEqualTo(5);
    assertThat(Score.fromJson("{}")).isEqualTo(new Score());
  }

  @Test
  void recordsOfAnotherKindCountTowardsSeveral() {
    String bus = "{\"kind\": \"bus\"}";

    for (String json : List.of(bus + TRIP, TRIP + bus, "[" + bus + "," + bus + "]")) {
      assertThatThrownBy(() -> Trip.fromJson(json)).hasMessageContaining("found several");
    }
  }

  @Test
  void compressedBytesGetARemedyThatFitsThem() throws IOException {
    byte[] gzip = Files.readAllBytes(gzip("{}"));
    byte[] zstd = {0x28, (byte) 0xB5, 0x2F, (byte) 0xFD, 0};

    assertThatThrownBy(() -> Tick.fromJson(gzip))
        .hasMessageContaining("This looks like gzip data. Decompress it first");
    assertThatThrownBy(() -> Tick.readJson(new ByteArrayInputStream(zstd)).count())
        .hasMessageContaining("This looks like Zstandard data. Decompress it first");
    assertThatThrownBy(() -> Tick.readJson(input("BZh91AY&SY")).count())
        .hasMessageContaining("This looks like bzip2 data. Decompress it first");
  }

  @Test
  void anotherKindOfRecordIsNull() {
    assertThat(Trip.fromJson("{\"kind\": \"bus\", \"id\": \"x\"}")).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "[]", "null", "7", "{", "[{}", "{} {}", "{} x", "{\"n\":\"x\"}"})
  void anythingButOneGoodRecordFailsAndLeavesNoTrace(String json) {
    assertThatThrownBy(() -> Tick.fromJson(json))
        .isInstanceOf(BadRecordException.class)
        .hasMessageStartingWith("Cannot read the JSON text")
        .hasMessageNotContaining("option");
    assertThat(Tick.fromJson("{\n\"n\": 3, \"new\": []}").toJson()).isEqualTo("{\"n\":3}");
  }

  @Test
  void aValueThatWouldNotReadBackIsRefused() {
    Trip trip = new Trip();
    assertThatIllegalArgumentException().isThrownBy(trip::toJson).withMessageContaining("required");
    trip.setEnd(Instant.MAX);
    assertThatIllegalArgumentException().isThrownBy(trip::toJson).withMessageContaining("end: ");
  }

  @Test
  void aFailureHasThePathOfItsValueAndLeavesNoTrace() {
    String json = "{\"legs\":[null,{\"ports\":[{\"code\":1},{\"code\":2}]}]}";
    Route route = Route.fromJson(json);
    route.getLegs().get(1).getPorts().get(1).setCode(null);

    assertThatIllegalArgumentException()
        .isThrownBy(route::toJson)
        .withMessageStartingWith("Cannot write legs[1].ports[1].code: it is required");
    assertThat(Route.fromJson(json).toJson()).isEqualTo(json);
  }

  @JsonSample(
      json = "{\"legs\": [{\"ports\": [{\"code\": 1}]}]}",
      hints = @Hint(path = "legs[].ports[].code", required = true))
  interface RouteSample {}

  @ParameterizedTest
  @ValueSource(
      strings = {"{\"n\":1}\n{\"n\":2}\n", "[{\"n\":1},{\"n\":2}]", "\uFEFF{\n\"n\":1\n}{\"n\":2}"})
  void filesReadInAnyLayoutAndByTheirNames(String text) throws IOException {
    for (Path file : List.of(Files.writeString(folder.resolve("a.json"), text), gzip(text))) {
      try (Stream<Tick> ticks = Tick.readJson(file)) {
        assertThat(ticks.map(Tick::getN)).containsExactly(1L, 2L);
      }
    }
  }

  @Test
  void streamsApplyTheRootAndTheMatch() {
    assertThat(Trip.readJson(input("{\"trips\": [{\"kind\": \"bus\"}, " + TRIP + "]}")))
        .containsExactly(Trip.fromJson(TRIP));
    Score score = Score.readJson(input("{\"eve\": {\"n\": 5}}")).findFirst().orElseThrow();
    assertThat(score.toJson()).contains("\"_key\":\"eve\"");
    assertThat(Score.fromJson(score.toJson())).isEqualTo(score);
  }

  @Test
  void aStreamIsLazyAndClosesItsInput() {
    AtomicBoolean closed = new AtomicBoolean();
    byte[] lines = "{\"n\":1}\n".repeat(200_000).getBytes(UTF_8);
    InputStream input =
        new ByteArrayInputStream(lines) {
          @Override
          public void close() {
            closed.set(true);
          }
        };
    ByteArrayInputStream unread = (ByteArrayInputStream) input;

    try (Stream<Tick> ticks = Tick.readJson(input)) {
      assertThat(unread.available()).isEqualTo(lines.length);
      assertThat(ticks.limit(3)).hasSize(3);
      assertThat(unread.available()).isGreaterThan(lines.length / 2);
    }
    assertThat(closed).isTrue();
    assertThat(Tick.readJson(new ByteArrayInputStream(lines)).count()).isEqualTo(200_000);
  }

  @Test
  void aBadRecordFailsAfterTheGoodOnesWithItsLine() throws IOException {
    try (Stream<Tick> ticks = Tick.readJson(gzip("{\"n\":1}\n{\"n\":true}\n"))) {
      Iterator<Tick> each = ticks.iterator();
      assertThat(each.next().getN()).isEqualTo(1);
      assertThatThrownBy(each::next)
          .isInstanceOf(BadRecordException.class)
          .hasMessageContainingAll("a.json.gz, line 2", "at n");
    }
  }

  @Test
  void otherRecordsAndATruncatedFileFail() throws IOException {
    assertThatThrownBy(() -> Tick.readJson(input("{\"m\":1}\n".repeat(50_000))).count())
        .isInstanceOf(BadRecordException.class)
        .hasMessageContaining("none of the schema's");
    Path file = gzip("{\"n\":1}\n".repeat(100));
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 20));
    try (Stream<Tick> ticks = Tick.readJson(file)) {
      assertThatThrownBy(ticks::count).isInstanceOf(UncheckedIOException.class);
    }
  }

  /** There are more threads than the pool has slots. */
  @Test
  void threadsDoNotMixTheirRecords() throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(100);
    try {
      List<Callable<Boolean>> tasks =
          LongStream.range(0, 100)
              .mapToObj(n -> "{\"n\":" + n + "}")
              .<Callable<Boolean>>map(json -> () -> alwaysReadsBack(json))
              .collect(Collectors.toList());
      for (Future<Boolean> result : threads.invokeAll(tasks)) {
        assertThat(result.get()).isTrue();
      }
    } finally {
      threads.shutdown();
    }
  }

  private static boolean alwaysReadsBack(String json) {
    return Stream.generate(() -> Tick.fromJson(json).toJson()).limit(2_000).allMatch(json::equals);
  }

  private static InputStream input(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  private Path gzip(String text) throws IOException {
    Path file = folder.resolve("a.json.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(text.getBytes(UTF_8));
    }
    return file;
  }
}
