/** Finding samples and opening their bytes. */
@NullMarked
package dev.jsonsample.processor.internal.sample;

import org.jspecify.annotations.NullMarked;
