package dev.jsonsample.internal.core.define;

/** What gives an annotation its types before hints are applied, such as its JSON samples. */
interface SchemaSource {
  /** Fills in a new schema. {@link HintResolver} may call this several times. */
  void infer(SampleSchema schema, HintNode hints, Diagnostics report);

  /** Whether it fills in {@link SampleSchema#typeNames} too, whose paths then share their hints. */
  default boolean namesTypes() {
    return false;
  }
}
