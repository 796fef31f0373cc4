/** Gives Spark's rows to core's encoders, to write files or a column of JSON text. */
@NullMarked
package dev.jsonsample.internal.spark.write;

import org.jspecify.annotations.NullMarked;
