/** The Spark job of a drift check: each split gives a summary, and executors merge them. */
@NullMarked
package dev.jsonsample.internal.source.drift;

import org.jspecify.annotations.NullMarked;
