package dev.jsonsample.typed;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;

/** Flat records, which CSV and a database can hold too. */
@JsonSample(
    json = SaleSample.RECORDS,
    hints = {
      @Hint(path = "id", required = true),
      @Hint(path = "day", type = "DATE", format = "yyyyMMdd"),
      @Hint(path = "opened", type = "TIMESTAMP_NTZ")
    })
public interface SaleSample {
  String RECORDS =
      "{\"id\":1,\"day\":\"20240229\",\"opened\":\"2024-02-29T08:30:00\",\"paid\":true,"
          + "\"shop\":\"007\",\"unit price\":2.5}\n"
          + "{\"id\":2,\"day\":\"20240301\",\"paid\":false,\"shop\":\"north\"}\n";
}
