package dev.jsonsample.write;

import dev.jsonsample.CsvSample;
import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;

/** Types whose samples have a form that a write must keep. */
@JsonSample(
    name = "Shipment",
    json = ShipmentSample.SHIPMENT,
    root = "data.items",
    hints = {
      @Hint(path = "code", type = "INT", required = true),
      @Hint(path = "day", type = "DATE", format = "yyyyMMdd"),
      @Hint(path = "legs[].at", type = "TIMESTAMP", format = "epochSeconds"),
      @Hint(path = "legs[].port", required = true),
      @Hint(path = "sent", type = "TIMESTAMP", format = "dd.MM.yyyy HH:mm")
    })
@JsonSample(name = "Envelope", json = ShipmentSample.ENVELOPE, root = "payload")
@JsonSample(name = "Candle", json = ShipmentSample.CANDLE, root = "*")
@JsonSample(
    name = "Article",
    json = ShipmentSample.ARTICLE,
    hints = {
      @Hint(path = "day", type = "DATE", format = "yyyy-dd-MM"),
      @Hint(path = "scan", type = "BINARY", add = true)
    })
@CsvSample(
    name = "Rate",
    value = "samples/write/rates.csv",
    nullValues = "n/a",
    hints = @Hint(path = "from", type = "DATE", format = "dd.MM.yyyy"))
@SuppressWarnings({"jsonsample:case-variant", "jsonsample:untyped"})
interface ShipmentSample {
  String RECORD =
      "{\"ID\":\"a\",\"code\":\"7\",\"day\":20240229,\"id\":1.5,"
          + "\"legs\":[{\"at\":\"1709287200\",\"port\":\"Ulm\"},null],\"sent\":\"01.03.2024 10:30\"}";
  String SHIPMENT = "{\"data\":{\"items\":[" + RECORD + "]}}\n";
  String ENVELOPE = "{\"payload\":{\"n\":1}}\n";
  String ARTICLE = "{\"day\":\"2024-01-03\",\"dc:title\":{\"<a>, b\":1}}";
  String CANDLE = "{\"BTC\":[1709287200,null,\"up\"]}\n";
}
