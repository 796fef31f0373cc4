package dev.jsonsample.processor.internal.schema;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.Set;
import java.util.SortedMap;

/**
 * What the samples of either format show, before the hints are laid over it.
 *
 * @param record the type of a record; where a hint gives a scalar type, any type may stand here
 * @param untypedPaths what is STRING only because the samples showed it as null or empty
 * @param quotedPaths where a numeric hint met a number written as a JSON string
 * @param readOptions the reader options that the annotation implies
 */
public record Inferred(
    Struct record,
    Set<FieldPath> untypedPaths,
    Set<FieldPath> quotedPaths,
    SortedMap<String, String> readOptions) {}
