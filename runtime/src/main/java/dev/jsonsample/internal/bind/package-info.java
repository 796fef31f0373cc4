/**
 * Binds the columns of a source that has its own types, such as Parquet or a database, to a schema
 * by name, in expressions through which Spark can still push filters and prune fields.
 */
@NullMarked
package dev.jsonsample.internal.bind;

import org.jspecify.annotations.NullMarked;
