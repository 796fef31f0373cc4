/**
 * The Spark job of drift and of inference: each split gives a summary, and executors merge them.
 */
@NullMarked
package dev.jsonsample.internal.source.summary;

import org.jspecify.annotations.NullMarked;
