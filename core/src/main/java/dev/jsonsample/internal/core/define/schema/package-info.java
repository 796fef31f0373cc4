/** A schema before and after its hints are applied, and the limits on its size. */
@NullMarked
package dev.jsonsample.internal.core.define.schema;

import org.jspecify.annotations.NullMarked;
