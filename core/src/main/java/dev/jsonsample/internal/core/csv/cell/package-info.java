/** What the text of one cell means: numbers in either style, booleans, dates and times. */
@NullMarked
package dev.jsonsample.internal.core.csv.cell;

import org.jspecify.annotations.NullMarked;
