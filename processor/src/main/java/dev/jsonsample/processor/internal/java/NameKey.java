package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;

/** Identifies a column, property or class name by the path of its field (for a class, struct). */
record NameKey(NameKind kind, FieldPath path) {}
