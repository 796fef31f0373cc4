package com.example.pipeline;

import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/** The service that produces the orders. It is plain Java, and loads no class of Spark. */
final class Shop implements AutoCloseable {
  static final String TOPIC = "orders";

  private final Producer<String, String> producer;

  Shop(String brokers) {
    Map<String, Object> settings = Map.of("bootstrap.servers", brokers);
    producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
  }

  void sell(long id, String name, long qty) throws InterruptedException, ExecutionException {
    var item = OrderV1.Item.builder().name(name).qty(qty).build();
    send(OrderV1.builder().orderId(id).item(item).build().toJson());
  }

  /** A new feature, which the shop ships before the Spark job knows of it. */
  void sellByWeight(long id, String name, double kg)
      throws InterruptedException, ExecutionException {
    var item = OrderV2.Item.builder().name(name).qty(kg).unit("kg").build();
    send(OrderV2.builder().orderId(id).item(item).build().toJson());
  }

  void send(String message) throws InterruptedException, ExecutionException {
    producer.send(new ProducerRecord<>(TOPIC, message)).get();
  }

  @Override
  public void close() {
    producer.close();
  }
}
