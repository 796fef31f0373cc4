/** The annotation processor's entry point. All else is internal. */
@NullMarked
package dev.jsonsample.processor;

import org.jspecify.annotations.NullMarked;
