package com.example.pipeline;

import org.apache.kafka.common.test.KafkaClusterTestKit;
import org.apache.kafka.common.test.TestKitNodes;
import org.apache.kafka.common.utils.Utils;

/** A real Kafka broker in this JVM, on a free loopback port. */
public final class Broker implements AutoCloseable {
  private final KafkaClusterTestKit cluster;

  public Broker() throws Exception {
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

  public String address() {
    return cluster.bootstrapServers();
  }

  @Override
  public void close() {
    Utils.closeQuietly(cluster, "the broker");
  }
}
