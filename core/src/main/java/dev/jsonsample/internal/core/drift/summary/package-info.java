/**
 * The schema that a drift check holds data to, and the summary of how the data differs from it. A
 * summary has a bounded size, and summaries merge in any order.
 */
@NullMarked
package dev.jsonsample.internal.core.drift.summary;

import org.jspecify.annotations.NullMarked;
