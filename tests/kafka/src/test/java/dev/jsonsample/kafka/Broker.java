package dev.jsonsample.kafka;

import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.common.test.KafkaClusterTestKit;
import org.apache.kafka.common.test.TestKitNodes;

/** A real Kafka broker in this JVM, on a free loopback port. */
final class Broker implements AutoCloseable {
  private final KafkaClusterTestKit cluster;

  Broker() throws Exception {
    TestKitNodes oneNode =
        new TestKitNodes.Builder()
            .setCombined(true)
            .setNumControllerNodes(1)
            .setNumBrokerNodes(1)
            .build();
    cluster = new KafkaClusterTestKit.Builder(oneNode).build();
    cluster.format();
    cluster.startup();
    cluster.waitForReadyBrokers();
  }

  String address() {
    return cluster.bootstrapServers();
  }

  /** Sends messages to a new topic of one partition, in order. Null is a tombstone. */
  void send(String topic, List<String> values) throws Exception {
    Map<String, Object> settings = Map.of("bootstrap.servers", address());
    try (Producer<String, String> producer =
        new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
      for (String value : values) {
        producer.send(new ProducerRecord<>(topic, "key", value)).get();
      }
    }
  }

  @Override
  public void close() throws Exception {
    cluster.close();
  }
}
