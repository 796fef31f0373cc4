/**
 * Times our readers beside Spark's and DuckDB's on any JSON Lines or CSV file. The file is compiled
 * as a sample first, so that ours is timed through the generated classes, as users call it.
 */
@NullMarked
package dev.jsonsample.benchmarks;

import org.jspecify.annotations.NullMarked;
