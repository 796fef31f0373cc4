/**
 * The drift check: a scan gives a summary of each split, executors merge the summaries, and the
 * driver turns the last one into a report.
 */
@NullMarked
package dev.jsonsample.internal.drift;

import org.jspecify.annotations.NullMarked;
