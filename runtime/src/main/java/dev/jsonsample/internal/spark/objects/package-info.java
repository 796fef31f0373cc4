/**
 * The encoders of generated classes, which turn Spark's rows into objects and back.
 *
 * <p>Spark's own encoders have several expressions for each field. It resolves, ships and compiles
 * them all for each query, often into a method too large for the JIT. Ours name only the top-level
 * columns, and leave the rest to a tree of {@link ValueCodec}s, which stays compiled from one query
 * to the next. {@link EncoderParts} is the way in.
 */
@NullMarked
package dev.jsonsample.internal.spark.objects;

import org.jspecify.annotations.NullMarked;
