/** Checks files and Datasets for drift, as a Spark job. */
@NullMarked
package dev.jsonsample.internal.source.drift;

import org.jspecify.annotations.NullMarked;
