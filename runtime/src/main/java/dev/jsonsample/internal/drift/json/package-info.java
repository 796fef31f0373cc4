/** Drift in JSON: summarizing a split with the reader's decoder, and drawing conclusions. */
@NullMarked
package dev.jsonsample.internal.drift.json;

import org.jspecify.annotations.NullMarked;
