/** Drift in CSV: from rows to a summary, and from a summary to findings and a new sample. */
@NullMarked
package dev.jsonsample.internal.core.drift.csv;

import org.jspecify.annotations.NullMarked;
