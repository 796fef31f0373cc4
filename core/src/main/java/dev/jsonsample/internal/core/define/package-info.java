/**
 * From samples, hints and a baseline to a schema, with diagnostics. It needs no compiler. {@code
 * SchemaDefinition} runs the stages:
 *
 * <ol>
 *   <li>{@code HintTree} parses the hints of a {@code SampleRequest}. {@code HintResolver} finds
 *       the paths of wildcards and shared type names for it.
 *   <li>{@code JsonSamples} or {@code CsvSamples} infers a type, with the code that also reads
 *       data, and checks the values against the hints. Or {@code JsonSchemaSource} takes the type
 *       from a JSON Schema, and checks any samples once the hints are applied.
 *   <li>{@code HintOverlay} applies the hints to that type.
 *   <li>{@code Baseline} compares the result with the committed schema file.
 * </ol>
 *
 * <p>Every stage reports to {@code Diagnostics}, in the words of a {@code Problem}.
 */
@NullMarked
package dev.jsonsample.internal.core.define;

import org.jspecify.annotations.NullMarked;
