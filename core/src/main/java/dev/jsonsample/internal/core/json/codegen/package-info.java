/**
 * Generates, at run time, a JSON decoder for one schema and for the key order that the data has.
 * Start at {@link dev.jsonsample.internal.core.json.codegen.AdaptiveDecoder}.
 */
@NullMarked
package dev.jsonsample.internal.core.json.codegen;

import org.jspecify.annotations.NullMarked;
