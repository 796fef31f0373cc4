/** Finds the table in a file: its delimiter, its header, and the names of its columns. */
@NullMarked
package dev.jsonsample.internal.core.csv.table;

import org.jspecify.annotations.NullMarked;
