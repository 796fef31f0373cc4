/**
 * Every use of Spark's and Scala's internals that need not be elsewhere, so that a new version of
 * Spark is one folder to check.
 */
@NullMarked
package dev.jsonsample.internal.spark;

import org.jspecify.annotations.NullMarked;
