/**
 * Infers a type from JSON samples, which it reads with the scanner and the decoders that read data.
 */
@NullMarked
package dev.jsonsample.internal.core.define.json;

import org.jspecify.annotations.NullMarked;
