package dev.jsonsample.typed;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;

/** Records with required fields in structs, arrays and maps, at several depths. */
@JsonSample(
    json =
        "{\"id\": 1, \"items\": [{\"n\": 1, \"w\": 1}], \"byKey\": {\"k\": {\"n\": 1}},"
            + " \"s\": {\"n\": 1, \"w\": 1, \"deep\": {\"w\": 1, \"text\": \"x\", \"list\": [{\"n\": 1}]}}}",
    hints = {
      @Hint(path = "id", required = true),
      @Hint(path = "items[].n", required = true),
      @Hint(path = "byKey", type = "MAP"),
      @Hint(path = "byKey[].n", required = true),
      @Hint(path = "s.n", required = true),
      @Hint(path = "s.deep.list[].n", required = true)
    })
interface BasketSample {}
