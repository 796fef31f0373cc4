/** Reads rows under a schema, by header name, and treats what does not fit as the mode says. */
@NullMarked
package dev.jsonsample.internal.core.csv.bind;

import org.jspecify.annotations.NullMarked;
