package dev.jsonsample.typed;

import dev.jsonsample.Hint;
import dev.jsonsample.JsonSample;

/** Nested records with a hint of each kind. The sample is also the tests' data. */
@JsonSample(
    value = "samples/typed/visit.jsonl",
    hints = {
      @Hint(path = "id", required = true),
      @Hint(path = "at", type = "TIMESTAMP", format = "epochMillis"),
      @Hint(path = "day", type = "DATE", format = "dd/MM/yyyy"),
      @Hint(path = "price", type = "DECIMAL(6,2)"),
      @Hint(path = "labels", type = "MAP"),
      @Hint(path = "user.name", required = true)
    })
public interface VisitSample {
  String FILE = "src/test/resources/samples/typed/visit.jsonl";
}
