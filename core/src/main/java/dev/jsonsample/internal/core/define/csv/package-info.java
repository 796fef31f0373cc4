/** From CSV samples to columns, under the rules that the reader also uses. */
@NullMarked
package dev.jsonsample.internal.core.define.csv;

import org.jspecify.annotations.NullMarked;
