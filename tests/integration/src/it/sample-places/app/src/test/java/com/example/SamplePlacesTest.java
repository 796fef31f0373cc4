package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.jsonsample.JsonSample;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

@JsonSample(value = "samples/refund.json", name = "Refund")
class SamplePlacesTest {
  private final SparkSession spark = SparkSession.builder().getOrCreate();

  @Test
  void readsWithASampleFromAnotherModule() {
    Invoice invoice = InvoiceSchema.read(spark, "../samples/src/main/resources/samples").first();
    assertEquals(12, invoice.getTotal());
  }

  @Test
  void readsWithASampleFromTestResources() {
    Refund refund = RefundSchema.read(spark, "src/test/resources/samples").first();
    assertEquals("late", refund.getReason());
  }
}
