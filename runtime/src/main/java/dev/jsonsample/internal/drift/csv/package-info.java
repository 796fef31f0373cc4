/** Drift in CSV: summarizing a split with the reader's decoder, and drawing conclusions. */
@NullMarked
package dev.jsonsample.internal.drift.csv;

import org.jspecify.annotations.NullMarked;
