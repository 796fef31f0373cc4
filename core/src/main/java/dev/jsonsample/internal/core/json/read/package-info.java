/** Reads JSON records onto a tape: the options, what each mode does, and the error messages. */
@NullMarked
package dev.jsonsample.internal.core.json.read;

import org.jspecify.annotations.NullMarked;
