/** From bytes to rows of cells: character sets, line ends, quotes, and where a split may start. */
@NullMarked
package dev.jsonsample.internal.core.csv.text;

import org.jspecify.annotations.NullMarked;
