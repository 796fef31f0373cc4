/**
 * What a JSON Schema, draft 4 to 2020-12, says of the shape of data. It validates nothing.
 *
 * <p>{@code JsonSchema} asks {@code OutlineEvaluator} for the {@code Outline} of a {@code
 * Subschema}: its JSON types and the subschemas one level down. {@code KeywordReader} reads the
 * keywords of one schema object, {@code ReferenceResolver} follows its {@code $ref}, and {@code
 * OutlineMerger} joins the results. All of it is done on demand, so a caller can stop at a cycle or
 * at a limit, and a definition that no field uses is never looked at.
 */
@NullMarked
package dev.jsonsample.internal.core.jsonschema;

import org.jspecify.annotations.NullMarked;
