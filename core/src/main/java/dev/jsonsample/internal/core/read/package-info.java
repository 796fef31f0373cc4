/** What reading JSON and reading CSV share: options, modes, rescuing and failures. */
@NullMarked
package dev.jsonsample.internal.core.read;

import org.jspecify.annotations.NullMarked;
