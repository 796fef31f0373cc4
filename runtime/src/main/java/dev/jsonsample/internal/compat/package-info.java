/** The calls into Spark and Scala whose signatures differ between the supported versions. */
@NullMarked
package dev.jsonsample.internal.compat;

import org.jspecify.annotations.NullMarked;
