/**
 * The one type tree, the rules of its fields, and paths into it. Every other form of a schema is a
 * conversion of this tree.
 */
@NullMarked
package dev.jsonsample.internal.core.schema;

import org.jspecify.annotations.NullMarked;
