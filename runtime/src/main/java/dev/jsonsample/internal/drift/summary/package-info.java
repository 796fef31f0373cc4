/**
 * What a drift check expects and what it has met. A summary has a bounded size, and merging
 * summaries in any order gives the same one.
 */
@NullMarked
package dev.jsonsample.internal.drift.summary;

import org.jspecify.annotations.NullMarked;
