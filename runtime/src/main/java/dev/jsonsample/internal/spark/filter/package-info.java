/**
 * Applies a query's filter to each decoded JSON record, so that one which fails it costs no row.
 * The test is Spark's own expression, so its semantics are Spark's. Spark still filters the rows
 * that it gets, so keeping a record is never wrong.
 */
@NullMarked
package dev.jsonsample.internal.spark.filter;

import org.jspecify.annotations.NullMarked;
