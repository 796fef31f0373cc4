/**
 * Makes a small sample with the schema of some data, and none of its values. {@code
 * AnonymousSample} is the entry point.
 */
@NullMarked
package dev.jsonsample.internal.core.sample;

import org.jspecify.annotations.NullMarked;
