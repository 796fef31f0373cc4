/** The compiler's side: annotations in, diagnostics and files out. */
@NullMarked
package dev.jsonsample.processor.internal.apt;

import org.jspecify.annotations.NullMarked;
