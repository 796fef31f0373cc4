/**
 * Maps JSON to generated objects and back, on core's decoder and encoder. Nothing here uses Spark.
 *
 * <p>{@code ObjectParser} and {@code ObjectStreams} decode a record onto the tape, from which a
 * tree of {@code ValueMapper}s makes the object. {@code ObjectPrinter} shows an object to the
 * encoder as {@code ObjectValues}.
 */
@NullMarked
package dev.jsonsample.internal.mapping;

import org.jspecify.annotations.NullMarked;
