package dev.jsonsample.plain;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;
import dev.jsonsample.Match;

/** A type with a root, a match, formats, a required field and each kind of container. */
@JsonSample(
    json =
        "{\"trips\": [{\"id\": 1, \"kind\": \"taxi\", \"start\": \"01/06/2024 10:00\","
            + " \"end\": \"1718000000123\", \"fare\": 1.5, \"stops\": [{\"km\": 0.5}],"
            + " \"tags\": {\"a\": \"b\"}}]}",
    root = "trips",
    only = @Match(path = "kind", value = "taxi"),
    hints = {
      @Hint(path = "id", required = true),
      @Hint(path = "start", type = "TIMESTAMP", format = "dd/MM/yyyy HH:mm"),
      @Hint(path = "end", type = "TIMESTAMP", format = "epochMillis"),
      @Hint(path = "fare", type = "DECIMAL(9,2)"),
      @Hint(path = "tags", type = "MAP<STRING, STRING>")
    })
interface TripSample {
  String TRIP =
      "{\"end\":\"1718000000123\",\"fare\":12.50,\"id\":7,\"kind\":\"taxi\","
          + "\"start\":\"01/06/2024 10:00\",\"stops\":[{\"km\":0.1},null,{}],"
          + "\"tags\":{\"z\":\"\\n\",\"a\":null}}";
}
