/**
 * Finds the records in a stream of bytes: buffering, layouts, wrappers, and where to resume after
 * damage.
 */
@NullMarked
package dev.jsonsample.internal.core.json.frame;

import org.jspecify.annotations.NullMarked;
