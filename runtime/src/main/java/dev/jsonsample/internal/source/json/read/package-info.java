/** Turns JSON records into rows, and decides which reads and lines are left to Spark. */
@NullMarked
package dev.jsonsample.internal.source.json.read;

import org.jspecify.annotations.NullMarked;
