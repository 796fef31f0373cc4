package dev.jsonsample.internal.core.infer;

import java.io.Serializable;

/**
 * A class of values that all lead inference to the same type, such as "an integer that a long
 * holds". JSON has its {@link Kind}s, and CSV has others. It must have equality, as an enum does.
 */
public interface ValueKind extends Serializable {}
