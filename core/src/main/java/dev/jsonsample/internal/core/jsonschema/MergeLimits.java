package dev.jsonsample.internal.core.jsonschema;

import dev.jsonsample.internal.core.json.tree.JsonValue;
import dev.jsonsample.internal.core.jsonschema.JsonSchemaException.Flaw;

/** Bounds the stack, time and memory that merging a schema's references and branches may take. */
final class MergeLimits {
  /** How many references and branches may lead one to the next, all for one value. */
  private static final int MAX_NESTING = 500;

  /** A step handles one property or one branch. */
  private static final int MAX_STEPS = 10_000_000;

  /** The schema object that was read last, which a refusal cites. */
  JsonValue place;

  private long steps;

  MergeLimits(JsonValue start) {
    this.place = start;
  }

  void checkNesting(int levels) {
    if (levels > MAX_NESTING) {
      throw passed("more than " + MAX_NESTING + " references and branches lead one to the next");
    }
  }

  void countSteps(int more) {
    steps += more;
    if (steps > MAX_STEPS) {
      throw passed("merging its branches takes more than " + MAX_STEPS + " steps");
    }
  }

  private JsonSchemaException passed(String limit) {
    return new JsonSchemaException(Flaw.TOO_COMPLEX, place, limit);
  }
}
