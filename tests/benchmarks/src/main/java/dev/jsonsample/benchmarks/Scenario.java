package dev.jsonsample.benchmarks;

import java.util.Arrays;
import java.util.Locale;

/** What is compared. {@link Contenders} says who takes part in each. */
enum Scenario {
  DISTINCT("Distinct values of one field"),
  EVERY_FIELD("Every field"),
  MAP("Typed map over POJOs"),
  GZIP("Every field, gzip"),
  FROM_JSON("Parsing a column"),
  CSV("Every field, CSV"),
  CSV_STRAY_QUOTES("CSV: a long row, then stray quotes"),
  CSV_BROKEN_QUOTES("CSV: a long row, then broken quotes"),
  CSV_UNCLOSED_QUOTES("CSV: 200,000 unclosed quotes"),
  CSV_HUGE_CELL("CSV: one huge cell with quotes"),
  CSV_MULTI_LINE_CELL("CSV: a cell of 200,000 lines"),
  RESCUING("Rescuing and drift, clean data"),
  DAMAGED("Every line damaged, PERMISSIVE"),
  SCALING("Scaling");

  final String title;

  Scenario(String title) {
    this.title = title;
  }

  static Scenario named(String name) {
    for (Scenario scenario : values()) {
      if (scenario.optionName().equals(name)) {
        return scenario;
      }
    }
    throw new IllegalArgumentException(
        "No scenario is called '%s'. There are %s"
            .formatted(name, Arrays.stream(values()).map(Scenario::optionName).toList()));
  }

  private String optionName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
