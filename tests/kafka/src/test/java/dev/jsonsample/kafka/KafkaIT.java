package dev.jsonsample.kafka;

import static org.apache.spark.sql.functions.col;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.example.Event;
import com.example.EventSchema;
import com.example.demo.EventGenerator;
import com.example.pipeline.Broker;
import dev.jsonsample.BadRecordException;
import dev.jsonsample.TypedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.streaming.Trigger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KafkaIT {
  private static final List<String> MIXED =
      List.of("{\"version\": 1}", "{\"version\": \"two\", \"node\": \"n2\"}", "{\"version\": ");

  @AutoClose private static Broker broker;
  @AutoClose private static SparkSession spark;
  private static TypedReader<Event> reader;

  @BeforeAll
  static void start() throws Exception {
    broker = new Broker();
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.sql.warehouse.dir", "target/warehouse")
            .getOrCreate();
    reader = EventSchema.reader(spark);
  }

  @Test
  void messagesGiveTheRowsThatAFileGives(@TempDir Path folder) throws Exception {
    Path file = folder.resolve("events.jsonl");
    new EventGenerator().write(file, 200_000, percent -> {});

    Dataset<Row> parsed = stream("events", Files.readAllLines(file), reader);

    assertThat(parsed.select("event.*").as(EventSchema.encoder()).collectAsList())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(reader.load(file.toString()).collectAsList());
  }

  @Test
  void aTombstoneGivesNull() throws Exception {
    Dataset<Row> parsed = stream("tombstones", Arrays.asList("{}", null), reader);

    assertThat(parsed.collectAsList()).map(row -> row.isNullAt(0)).containsExactly(false, true);
  }

  @Test
  void aBadMessageStopsAStrictStream() {
    assertThatThrownBy(() -> stream("strict", MIXED, reader))
        .hasStackTraceContaining(BadRecordException.class.getName())
        .hasMessageContainingAll("version", "\"two\"");
  }

  @Test
  void rescuingKeepsEveryMessage() throws Exception {
    Dataset<Row> parsed = stream("rescued", MIXED, reader.rescuing());

    assertThat(parsed.select("event.version", "event.node", "event._rescued").collectAsList())
        .map(Row::toString)
        .containsExactly(
            "[1,null,null]",
            "[null,n2,{\"version\":\"two\"}]",
            "[null,null,{\"$malformed\":\"{\\\"version\\\": \"}]");
  }

  /** Sends messages through a topic and a streaming query, into a column called {@code event}. */
  private static Dataset<Row> stream(String topic, List<String> messages, TypedReader<?> parser)
      throws Exception {
    send(topic, messages);
    spark
        .readStream()
        .format("kafka")
        .option("kafka.bootstrap.servers", broker.address())
        .option("subscribe", topic)
        .option("startingOffsets", "earliest")
        .load()
        .select(parser.fromJson(col("value")).as("event"))
        .writeStream()
        .format("memory")
        .queryName(topic)
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();
    return spark.table(topic);
  }

  /** Sends messages to a new topic of one partition, in order. Null is a tombstone. */
  private static void send(String topic, List<String> values) throws Exception {
    Map<String, Object> settings = Map.of("bootstrap.servers", broker.address());
    try (Producer<String, String> producer =
        new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      for (String value : values) {
        producer.send(new ProducerRecord<>(topic, "key", value)).get();
      }
    }
  }
}
