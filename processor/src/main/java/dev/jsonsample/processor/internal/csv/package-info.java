/** From CSV samples to columns, under the rules that the reader also uses. */
@NullMarked
package dev.jsonsample.processor.internal.csv;

import org.jspecify.annotations.NullMarked;
