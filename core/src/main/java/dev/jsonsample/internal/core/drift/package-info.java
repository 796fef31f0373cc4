/**
 * Drift: how data differs from a schema. {@link JsonSummarizer} and {@link RowObserver} turn each
 * split into a {@link DriftSummary} of bounded size. Summaries merge in any order, and the last one
 * gives a {@link DriftResult}: the findings, and a sample that covers them.
 */
@NullMarked
package dev.jsonsample.internal.core.drift;

import org.jspecify.annotations.NullMarked;
