/**
 * From one JSON record to one {@code UnsafeRow}, by a tree of decoders that is built once for a
 * schema. Start at {@link dev.jsonsample.internal.core.json.decode.RecordDecoder}.
 */
@NullMarked
package dev.jsonsample.internal.core.json.decode;

import org.jspecify.annotations.NullMarked;
