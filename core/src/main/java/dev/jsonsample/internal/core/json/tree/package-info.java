/** A JSON file as a tree of values that know their place. For schema files, and never for data. */
@NullMarked
package dev.jsonsample.internal.core.json.tree;

import org.jspecify.annotations.NullMarked;
