package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;

/** What one name is for. The path is that of a field or, for a class, of the struct itself. */
record NameKey(NameKind kind, FieldPath path) {}
