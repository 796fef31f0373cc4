/** From JSON samples to an inferred type, in one streaming pass that also checks the hints. */
@NullMarked
package dev.jsonsample.processor.internal.json;

import org.jspecify.annotations.NullMarked;
