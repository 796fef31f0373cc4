/**
 * Every error, warning and note about samples, hints and baselines, and their grouping into
 * messages.
 */
@NullMarked
package dev.jsonsample.internal.core.define.report;

import org.jspecify.annotations.NullMarked;
