/**
 * The rules that we add to Spark's optimizer, and other code that looks inside a query plan. A rule
 * sees every query of its session, so each changes only what it can tell that we made.
 */
@NullMarked
package dev.jsonsample.internal.spark.plan;

import org.jspecify.annotations.NullMarked;
