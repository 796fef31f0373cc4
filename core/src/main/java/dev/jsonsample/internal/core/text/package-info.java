/** Tools for bytes and text that know no file format: scanning, positions, excerpts and quoting. */
@NullMarked
package dev.jsonsample.internal.core.text;

import org.jspecify.annotations.NullMarked;
