/** The calls into Spark and Scala whose signatures differ between the supported versions. */
@NullMarked
package dev.jsonsample.internal.spark;

import org.jspecify.annotations.NullMarked;
