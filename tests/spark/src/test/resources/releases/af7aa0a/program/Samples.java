package shop;

import dev.jsonsample.CsvSample;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;

/** Every annotation with every attribute. {@code Order} has a field of every type. */
final class Samples {
  private Samples() {}

  @SuppressWarnings("jsonsample")
  @JsonSample(
      value = "samples/order.json",
      json = "{\"data\": {\"orders\": [{\"id\": 2, \"shipped\": 1709287200}]}}",
      root = "data.orders",
      inferTemporal = true,
      baseline = "Order.schema.json",
      hints = {
        @Hint(path = "id", required = true, comment = "Unique in one shop."),
        @Hint(path = "priority", type = "TINYINT"),
        @Hint(path = "shelf", type = "SMALLINT"),
        @Hint(path = "count", type = "INT"),
        @Hint(path = "kg", type = "FLOAT"),
        @Hint(path = "signature", type = "BINARY"),
        @Hint(path = "due", type = "DATE", format = "dd.MM.yyyy"),
        @Hint(path = "placed_at", type = "TIMESTAMP", format = "epochMillis"),
        @Hint(path = "shipped", type = "TIMESTAMP", format = "epochSeconds"),
        @Hint(path = "labels", type = "MAP"),
        @Hint(path = "line_items", typeName = "Item"),
        @Hint(path = "line_items[].price", type = "DECIMAL(9,2)"),
        @Hint(path = "customer.`e-mail`", name = "mail"),
        @Hint(path = "coupon", type = "STRING", add = true)
      })
  interface OrderSample {}

  @JsonSample(
      name = "Visit",
      hints = {
        @Hint(path = "id", type = "BIGINT"),
        @Hint(path = "page", type = "STRING"),
        @Hint(path = "due", type = "DATE"),
        @Hint(path = "seen", type = "TIMESTAMP"),
        @Hint(path = "opens", type = "TIMESTAMP_NTZ")
      })
  @JsonSample(json = "{\"a\": {\"b\": [[1]]}, \"2fa\": true, \"größe\": 1, \"$\": 1}")
  interface Names {}

  @CsvSample(
      value = "samples/price.csv",
      name = "Price",
      inferTemporal = true,
      baseline = "Price.schema.json",
      delimiter = ";",
      encoding = "ISO-8859-1",
      escape = "\\",
      nullValues = {"n/a", "-"},
      hints = {
        @Hint(path = "article", required = true),
        @Hint(path = "unit price", type = "DECIMAL(9,2)", format = "1.234,5"),
        @Hint(path = "code", type = "BIGINT"),
        @Hint(path = "valid from", type = "DATE", format = "dd.MM.yyyy"),
        @Hint(path = "stock", type = "INT", add = true)
      })
  @CsvSample(
      name = "Pair",
      header = false,
      hints = {@Hint(path = "_c0", type = "STRING"), @Hint(path = "_c1", type = "DOUBLE")})
  interface Tables {}
}
