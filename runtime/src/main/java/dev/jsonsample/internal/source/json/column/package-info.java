/** JSON that arrives in a column, such as a Kafka value, read as a file of it would be. */
@NullMarked
package dev.jsonsample.internal.source.json.column;

import org.jspecify.annotations.NullMarked;
