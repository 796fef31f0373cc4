/**
 * Reads JSON into Spark's rows, from files as {@code format("jsonsample")} and from a column. It
 * also decides which reads and which lines are left to Spark's own JSON source.
 */
@NullMarked
package dev.jsonsample.internal.source.json;

import org.jspecify.annotations.NullMarked;
