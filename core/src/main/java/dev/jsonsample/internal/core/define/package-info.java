/** From samples, hints and a baseline to a schema, with diagnostics. It needs no compiler. */
@NullMarked
package dev.jsonsample.internal.core.define;

import org.jspecify.annotations.NullMarked;
