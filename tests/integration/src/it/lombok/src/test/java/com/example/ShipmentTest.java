package com.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class ShipmentTest {
  @Test
  void holdsAParcelThatWasRead() {
    SparkSession spark = SparkSession.builder().getOrCreate();

    Shipment shipment =
        new Shipment(ParcelSchema.read(spark, "src/main/resources/samples").first());

    assertEquals(2.5, shipment.getParcel().getWeight());
  }
}
