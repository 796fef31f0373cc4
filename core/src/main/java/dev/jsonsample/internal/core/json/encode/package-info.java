/**
 * Encodes records as JSON that the decoder reads back as the same values. A tree of encoders, built
 * once for a schema, does the work. Start at {@link
 * dev.jsonsample.internal.core.json.encode.JsonEncoder}.
 */
@NullMarked
package dev.jsonsample.internal.core.json.encode;

import org.jspecify.annotations.NullMarked;
