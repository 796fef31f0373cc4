/** Registers SQL functions with Spark, and shows them their arguments as columns and constants. */
@NullMarked
package dev.jsonsample.internal.spark.function;

import org.jspecify.annotations.NullMarked;
