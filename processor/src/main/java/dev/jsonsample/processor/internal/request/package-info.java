/** What an annotation asks for, as plain values. */
@NullMarked
package dev.jsonsample.processor.internal.request;

import org.jspecify.annotations.NullMarked;
