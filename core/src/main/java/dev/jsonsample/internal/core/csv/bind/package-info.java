/** Reads rows under a schema, by header name, and tells a listener of all that does not fit. */
@NullMarked
package dev.jsonsample.internal.core.csv.bind;

import org.jspecify.annotations.NullMarked;
