/**
 * From records to rows: the options of a read, and what each mode does with a bad record. Files and
 * columns of text share all of it.
 */
@NullMarked
package dev.jsonsample.internal.source.json.read;

import org.jspecify.annotations.NullMarked;
