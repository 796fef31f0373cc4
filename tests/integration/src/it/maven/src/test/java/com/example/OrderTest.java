package com.example;

import static com.example.OrderSchema.COLUMNS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class OrderTest {
  @Test
  void readsTypedOrders() {
    Order order =
        OrderSchema.read(SparkSession.builder().getOrCreate(), "src/main/resources/samples")
            .filter(COLUMNS.customer.name.equalTo("Zoë"))
            .first();

    assertEquals(Instant.parse("2026-03-01T09:30:00Z"), order.getPlaced());
    assertEquals("A", order.getItems().get(0).getSku());
  }
}
