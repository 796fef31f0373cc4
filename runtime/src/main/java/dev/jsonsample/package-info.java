/**
 * The public API: annotate a type with {@link dev.jsonsample.JsonSample} or {@link
 * dev.jsonsample.CsvSample}, then read through the generated classes.
 */
@NullMarked
package dev.jsonsample;

import org.jspecify.annotations.NullMarked;
