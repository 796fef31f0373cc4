package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.variant.VariantParser;

/**
 * Decodes VARIANT from any JSON value. As in Spark, JSON's null is such a value too, and only an
 * absent key gives SQL's NULL.
 */
final class VariantDecoder extends ValueDecoder {
  private final VariantParser parser;
  private final boolean refusesNull;

  /** A required field has no null of either kind. The elements of a required array may. */
  VariantDecoder(Workspace work, PathTracker tracker, boolean required) {
    super(work, tracker, "VARIANT (at most " + (VariantParser.MAX_SIZE >> 20) + " MiB)");
    this.parser = new VariantParser(in);
    this.refusesNull = required && !tracker.path().isElement();
  }

  @Override
  long read() {
    int start = in.position();
    if ((refusesNull && in.peek() == 'n') || !parser.parse(tracker.depth())) {
      return NO_VALUE;
    }
    if (parser.hadRepeatedKey()) {
      work.violations.repeatedKeysInside(this, start);
    }
    return parser.toSpan();
  }
}
