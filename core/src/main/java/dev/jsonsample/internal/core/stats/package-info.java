/**
 * One more pass over data whose schema is known: how often each field is present, examples of its
 * values, and the formats that they all fit.
 */
@NullMarked
package dev.jsonsample.internal.core.stats;

import org.jspecify.annotations.NullMarked;
