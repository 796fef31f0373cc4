/** The findings of a drift check and their advice, as a table and as JSON. */
@NullMarked
package dev.jsonsample.internal.core.drift.report;

import org.jspecify.annotations.NullMarked;
