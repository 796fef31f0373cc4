/**
 * From a schema to Java source. All names are chosen first, so that no key can break the source. It
 * needs no compiler API.
 */
@NullMarked
package dev.jsonsample.processor.internal.java;

import org.jspecify.annotations.NullMarked;
