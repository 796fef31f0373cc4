/** The stages in their order: request, sample, schema, Java model, source. */
@NullMarked
package dev.jsonsample.processor.internal;

import org.jspecify.annotations.NullMarked;
