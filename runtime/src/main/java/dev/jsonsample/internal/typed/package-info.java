/** The {@code TypedReader}: it leads each of Spark's ways in to a generated schema. */
@NullMarked
package dev.jsonsample.internal.typed;

import org.jspecify.annotations.NullMarked;
