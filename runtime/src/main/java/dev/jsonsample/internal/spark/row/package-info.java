/**
 * The sink that turns the JSON decoder's tape into Spark's {@code UnsafeRow}.
 *
 * <p>Spark groups and joins structs and arrays by their bytes. So equal values must give the very
 * bytes that Spark's own writer gives, however the input ordered or repeated its keys.
 */
@NullMarked
package dev.jsonsample.internal.spark.row;

import org.jspecify.annotations.NullMarked;
