/**
 * Inference: what values looked like, and the type that follows. The processor feeds it from
 * samples, and a drift check from data.
 */
@NullMarked
package dev.jsonsample.internal.core.infer;

import org.jspecify.annotations.NullMarked;
