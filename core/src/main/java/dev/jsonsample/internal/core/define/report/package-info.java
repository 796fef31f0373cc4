/** The catalogue of all that the processor can say, and the grouping of what it finds. */
@NullMarked
package dev.jsonsample.internal.core.define.report;

import org.jspecify.annotations.NullMarked;
