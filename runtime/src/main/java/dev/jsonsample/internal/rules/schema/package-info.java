/**
 * The type tree, paths into it, and the names under which reading rules are stored. Free of Spark,
 * so that the processor can shade it.
 */
@NullMarked
package dev.jsonsample.internal.rules.schema;

import org.jspecify.annotations.NullMarked;
