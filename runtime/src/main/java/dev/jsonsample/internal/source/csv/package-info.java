/** CSV on Spark: the file source, its modes, and the same read of a {@code Dataset<String>}. */
@NullMarked
package dev.jsonsample.internal.source.csv;

import org.jspecify.annotations.NullMarked;
