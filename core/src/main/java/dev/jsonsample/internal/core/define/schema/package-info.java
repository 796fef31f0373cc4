/** The settled schema: what inference and hints hand to the Java model. */
@NullMarked
package dev.jsonsample.internal.core.define.schema;

import org.jspecify.annotations.NullMarked;
