/** Hints: from their text to a tree, and from that tree onto an inferred type. */
@NullMarked
package dev.jsonsample.internal.core.define.hint;

import org.jspecify.annotations.NullMarked;
