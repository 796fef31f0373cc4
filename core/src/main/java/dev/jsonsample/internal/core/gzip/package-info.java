/** Inflates gzip files, which takes longer than parsing their text if the JDK does it. */
@NullMarked
package dev.jsonsample.internal.core.gzip;

import org.jspecify.annotations.NullMarked;
