/** The findings of a drift check, as a table and as JSON. */
@NullMarked
package dev.jsonsample.internal.drift.report;

import org.jspecify.annotations.NullMarked;
