/**
 * The Spark file source, {@code format("jsonsample")}: planning on the driver, and opening splits
 * in tasks.
 */
@NullMarked
package dev.jsonsample.internal.source.json.format;

import org.jspecify.annotations.NullMarked;
