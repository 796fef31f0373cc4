package dev.jsonsample.processor.internal.schema;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * All that one annotation settles about its data. It holds no value from a sample.
 *
 * @param record the type of a record, as {@code SCHEMA} has it
 * @param format the format of the samples, which {@code read} expects of the data
 * @param readOptions the reader options that the annotation implies, such as {@code root}
 * @param propertyNames the Java names that hints give to fields
 * @param typeNames the Java names that hints give to structs, by the path of the struct itself
 * @param untypedPaths what is STRING only because the samples showed it as null or empty
 * @param hintedPaths what has its type from a hint
 * @param inferTemporal whether inference reads ISO-8601 text as dates and times
 * @param sampleDigests the SHA-256, in hex, of the stored bytes of each sample resource
 */
public record SampleSchema(
    Struct record,
    Format format,
    SortedMap<String, String> readOptions,
    Map<FieldPath, String> propertyNames,
    Map<FieldPath, String> typeNames,
    List<FieldPath> untypedPaths,
    List<FieldPath> hintedPaths,
    boolean inferTemporal,
    SortedMap<String, String> sampleDigests) {

  /** The formats that a sample can have. */
  public enum Format {
    JSON,
    CSV
  }
}
