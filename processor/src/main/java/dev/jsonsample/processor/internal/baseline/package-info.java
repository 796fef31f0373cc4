/** Schemas in Spark's JSON form, and the changes between two of them. */
@NullMarked
package dev.jsonsample.processor.internal.baseline;

import org.jspecify.annotations.NullMarked;
