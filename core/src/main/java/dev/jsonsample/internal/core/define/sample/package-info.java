/** Finding samples and opening their bytes. */
@NullMarked
package dev.jsonsample.internal.core.define.sample;

import org.jspecify.annotations.NullMarked;
