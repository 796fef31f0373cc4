/** The SQL functions: those for users, and those that serve a Spark Connect client. */
@NullMarked
package dev.jsonsample.internal.sql;

import org.jspecify.annotations.NullMarked;
