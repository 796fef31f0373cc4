package dev.jsonsample.connect;

import dev.jsonsample.CsvSample;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.Match;

/** Between them, they have every kind of rule that a route could lose, and every Java type. */
final class Samples {
  static final String ORDER =
      """
      {"id": 1, "placed_at": 1709287200000, "labels": {"a": "b"}, "buyer": {"born": "02.03.1990"},\
       "lines": [{"price": 2.50, "due": "04.05.2024"}], "Q": 1, "q": "x"}""";

  static final String EVERYTHING =
      """
      {"flag": true, "tiny": 1, "small": 2, "whole": 3, "big": 4, "single": 1.5, "real": 2.5,\
       "bytes": "AQI=", "local": "2024-03-01T10:00:00", "day": "2024-03-01", "price": 1.25,\
       "at": "2024-03-01T10:00:00Z", "grid": [[1, null]], "byName": {"a": {"n": 1}},\
       "parts": [{"name": "a"}, null], "inner": {"name": "b"}}""";

  private Samples() {}

  @JsonSample(
      json = ORDER,
      hints = {
        @Hint(path = "id", required = true),
        @Hint(path = "placed_at", type = "TIMESTAMP", format = "epochMillis"),
        @Hint(path = "labels", type = "MAP"),
        @Hint(path = "buyer.born", type = "DATE", format = "dd.MM.yyyy"),
        @Hint(path = "lines[].price", type = "DECIMAL(10,2)"),
        @Hint(path = "lines[].due", type = "DATE", format = "dd.MM.yyyy")
      })
  @SuppressWarnings("jsonsample:case-variant")
  interface OrderSample {}

  @JsonSample(
      json = EVERYTHING,
      records = true,
      inferTemporal = true,
      hints = {
        @Hint(path = "tiny", type = "TINYINT"),
        @Hint(path = "small", type = "SMALLINT"),
        @Hint(path = "whole", type = "INT"),
        @Hint(path = "single", type = "FLOAT"),
        @Hint(path = "bytes", type = "BINARY"),
        @Hint(path = "price", type = "DECIMAL(10,2)"),
        @Hint(path = "byName", type = "MAP")
      })
  interface EverythingSample {}

  @JsonSample(json = "{\"payload\": 1}", hints = @Hint(path = "payload", type = "VARIANT"))
  interface EnvelopeSample {}

  @JsonSample(
      json = "{\"data\": [{\"kind\": \"click\", \"n\": 1}]}",
      root = "data",
      only = @Match(path = "kind", value = "click"))
  interface ClickSample {}

  @CsvSample(
      value = "sales.csv",
      hints = {
        @Hint(path = "id", required = true),
        @Hint(path = "day", type = "DATE", format = "dd.MM.yyyy")
      })
  interface SaleSample {}
}
