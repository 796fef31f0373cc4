/** Drift in JSON: from records to a summary, and from a summary to findings and a new sample. */
@NullMarked
package dev.jsonsample.internal.core.drift.json;

import org.jspecify.annotations.NullMarked;
