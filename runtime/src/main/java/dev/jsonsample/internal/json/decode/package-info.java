/**
 * From one JSON record to one {@code UnsafeRow}, by a tree of decoders that is built once for a
 * schema. Start at {@link dev.jsonsample.internal.json.decode.RecordDecoder}.
 */
@NullMarked
package dev.jsonsample.internal.json.decode;

import org.jspecify.annotations.NullMarked;
