/**
 * Decodes one JSON record onto a {@link dev.jsonsample.internal.core.json.decode.Tape}, and lists
 * what does not fit. A tree of decoders, built once for a schema, does the work. Start at {@link
 * dev.jsonsample.internal.core.json.decode.RecordDecoder}.
 */
@NullMarked
package dev.jsonsample.internal.core.json.decode;

import org.jspecify.annotations.NullMarked;
