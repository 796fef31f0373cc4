/**
 * Turns JSON into the binary encoding of Spark's VARIANT, which Parquet's "Variant Binary Encoding"
 * specifies. A variant is two byte strings: the <i>value</i>, in which keys are numbers, and the
 * <i>metadata</i>, which is the dictionary of those keys.
 *
 * <p>The format allows many encodings of one JSON text. This package gives the one that Spark's
 * {@code parse_json} gives, so that a row does not show which reader made it. Start at {@link
 * dev.jsonsample.internal.core.json.variant.VariantParser}.
 */
@NullMarked
package dev.jsonsample.internal.core.json.variant;

import org.jspecify.annotations.NullMarked;
