/** The command line: flags, input files and messages. What the commands compute is in core. */
@NullMarked
package dev.jsonsample.internal.cli;

import org.jspecify.annotations.NullMarked;
