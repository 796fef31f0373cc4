/** Gathers what the cells of a column show of its type. */
@NullMarked
package dev.jsonsample.internal.core.csv.infer;

import org.jspecify.annotations.NullMarked;
