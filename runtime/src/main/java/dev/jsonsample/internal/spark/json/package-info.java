/** The parts of Spark's JSON source that we call, so that our results equal Spark's. */
@NullMarked
package dev.jsonsample.internal.spark.json;

import org.jspecify.annotations.NullMarked;
