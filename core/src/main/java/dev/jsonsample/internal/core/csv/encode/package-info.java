/** Encodes records as CSV that a read with the same options takes back as the same values. */
@NullMarked
package dev.jsonsample.internal.core.csv.encode;

import org.jspecify.annotations.NullMarked;
