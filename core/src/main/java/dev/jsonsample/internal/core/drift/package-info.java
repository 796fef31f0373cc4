/**
 * Drift: how data differs from a schema. {@link JsonSummarizer} and {@link CsvSummarizer} turn each
 * split into a {@link DriftSummary} of bounded size. Summaries merge in any order. From the merged
 * one, {@link JsonAnalysis} or {@link CsvAnalysis} makes a {@link DriftResult}: the findings, and a
 * sample that covers them.
 */
@NullMarked
package dev.jsonsample.internal.core.drift;

import org.jspecify.annotations.NullMarked;
