/** What an annotation asks for, as plain values. */
@NullMarked
package dev.jsonsample.internal.core.define.request;

import org.jspecify.annotations.NullMarked;
