/**
 * The rules of CSV, one set for samples and for data. Bytes become rows in {@code text}, rows a
 * table with a header in {@code table}, and cells values in {@code cell}. Then {@code bind} reads a
 * table under a schema, and {@code infer} finds the schema.
 */
@NullMarked
package dev.jsonsample.internal.core.csv;

import org.jspecify.annotations.NullMarked;
