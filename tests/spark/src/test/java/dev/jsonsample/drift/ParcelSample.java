package dev.jsonsample.drift;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;

@JsonSample(
    json =
        "{\"id\": 1, \"kg\": 1.5, \"note\": \"x\", \"to\": {\"city\": \"Oslo\", \"floor\": 2},"
            + " \"scans\": [{\"at\": 1700000000, \"depot\": 4}], \"fees\": {\"toll\": 3}}",
    hints = {
      @Hint(path = "id", required = true),
      @Hint(path = "scans[].at", type = "TIMESTAMP", format = "epochSeconds"),
      @Hint(path = "fees", type = "MAP")
    })
interface ParcelSample {}
