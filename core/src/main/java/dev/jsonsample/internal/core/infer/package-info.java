/**
 * Inference: what values looked like, and the type that follows. The processor feeds it from
 * samples and the drift report from data, so it is free of both Spark and Jackson.
 */
@NullMarked
package dev.jsonsample.internal.core.infer;

import org.jspecify.annotations.NullMarked;
