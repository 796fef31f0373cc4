/** What every file source needs from Hadoop and from Spark's tasks, whatever the format. */
@NullMarked
package dev.jsonsample.internal.spark.files;

import org.jspecify.annotations.NullMarked;
