/** What adds jsonsample's SQL functions to a Spark session. */
@NullMarked
package dev.jsonsample.sql;

import org.jspecify.annotations.NullMarked;
