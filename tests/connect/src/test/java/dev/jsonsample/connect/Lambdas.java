package dev.jsonsample.connect;

import org.apache.spark.api.java.function.MapFunction;

/** The code that runs on the server. It is apart from the test, since the server has no JUnit. */
final class Lambdas {
  private Lambdas() {}

  static MapFunction<Order, Order> nextId() {
    return order -> {
      order.setId(order.getId() + 1);
      return order;
    };
  }

  static MapFunction<Everything, Everything> copy() {
    return everything -> Everything.fromJson(everything.toJson());
  }
}
