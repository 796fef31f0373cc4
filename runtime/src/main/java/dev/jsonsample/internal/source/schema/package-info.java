/** The schema of a read that was given none: from a sample, from a schema file, or inferred. */
@NullMarked
package dev.jsonsample.internal.source.schema;

import org.jspecify.annotations.NullMarked;
