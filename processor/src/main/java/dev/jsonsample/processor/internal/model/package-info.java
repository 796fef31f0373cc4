/**
 * The Java view of a schema: its classes and properties, with every name settled, so that writing
 * the source cannot fail on a user's keys. Free of the compiler API and of JavaPoet.
 */
@NullMarked
package dev.jsonsample.processor.internal.model;

import org.jspecify.annotations.NullMarked;
