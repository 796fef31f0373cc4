/** The schema file, which is in Spark's JSON form, and holding a schema to a committed one. */
@NullMarked
package dev.jsonsample.internal.core.define.baseline;

import org.jspecify.annotations.NullMarked;
