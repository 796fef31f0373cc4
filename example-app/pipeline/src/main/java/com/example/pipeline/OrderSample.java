package com.example.pipeline;

import dev.jsonsample.JsonSample;

/**
 * An order, before and after its sample grows. A real project has one annotation, and adds the
 * second record to it. This one keeps both, to show two deployments in one run.
 */
@JsonSample(name = "OrderV1", json = OrderSample.BY_COUNT, records = true)
@JsonSample(
    name = "OrderV2",
    json = {OrderSample.BY_COUNT, OrderSample.BY_WEIGHT},
    records = true)
final class OrderSample {
  static final String BY_COUNT =
      """
      {"order_id": 1, "item": {"name": "pear", "qty": 3}}""";

  static final String BY_WEIGHT =
      """
      {"order_id": 2, "item": {"name": "cheese", "qty": 0.25, "unit": "kg"}}""";

  private OrderSample() {}
}
