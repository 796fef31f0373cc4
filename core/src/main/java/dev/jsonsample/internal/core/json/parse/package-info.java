/**
 * JSON's tokens, read straight from UTF-8 bytes with no allocation. All of it rests on the
 * invariant that {@link dev.jsonsample.internal.core.json.parse.JsonCursor} states.
 */
@NullMarked
package dev.jsonsample.internal.core.json.parse;

import org.jspecify.annotations.NullMarked;
