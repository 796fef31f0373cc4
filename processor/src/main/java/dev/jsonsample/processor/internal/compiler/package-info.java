/** The compiler's side: reading annotations, checking names and printing diagnostics. */
@NullMarked
package dev.jsonsample.processor.internal.compiler;

import org.jspecify.annotations.NullMarked;
