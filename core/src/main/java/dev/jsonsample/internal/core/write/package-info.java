/**
 * What writing JSON and writing CSV share: where values come from, the text of scalars, and files.
 */
@NullMarked
package dev.jsonsample.internal.core.write;

import org.jspecify.annotations.NullMarked;
