package dev.jsonsample.processor.internal.csv;

import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.text.Location;
import org.jspecify.annotations.Nullable;

/**
 * One column of one sample.
 *
 * @param index its position, from 0
 * @param firstLine the line of the header or, without one, 1
 * @param style how it writes numbers, or null if that is in doubt
 */
record Observation(
    String name,
    String sample,
    int index,
    long firstLine,
    ColumnProfile profile,
    @Nullable NumberStyle style) {

  /** The place of its cell on a line. A place in CSV counts cells, not characters. */
  Location at(long line) {
    return new Location(sample, line, index + 1L);
  }
}
