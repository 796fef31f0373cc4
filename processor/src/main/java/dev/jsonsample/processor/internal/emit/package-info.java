/** Writes a Java model as source, with JavaPoet. Spark's classes are known here by name only. */
@NullMarked
package dev.jsonsample.processor.internal.emit;

import org.jspecify.annotations.NullMarked;
