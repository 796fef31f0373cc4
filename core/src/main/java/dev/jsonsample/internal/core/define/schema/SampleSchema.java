package dev.jsonsample.internal.core.define.schema;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** All that one annotation settles about its data. It holds no value from a sample. */
public final class SampleSchema {

  /** The type of a record, as {@code SCHEMA} has it. */
  public final Struct record;

  /** The format of the samples, which {@code read} expects of the data. */
  public final Format format;

  /** The reader options that the annotation implies, such as {@code root}. */
  public final SortedMap<String, String> readOptions;

  /** The Java names that hints give to fields. */
  public final Map<FieldPath, String> propertyNames;

  /** The Java names that hints give to structs, by the path of the struct itself. */
  public final Map<FieldPath, String> typeNames;

  /** What is STRING only because the samples showed it as null or empty. */
  public final List<FieldPath> untypedPaths;

  /** What is STRING because the samples showed values of several JSON types. */
  public final List<FieldPath> mixedPaths;

  /** What has its type from a hint. */
  public final List<FieldPath> hintedPaths;

  /** Whether inference reads ISO-8601 text as dates and times. */
  public final boolean inferTemporal;

  /** The SHA-256, in hex, of the stored bytes of each sample resource. */
  public final SortedMap<String, String> sampleDigests;

  public SampleSchema(
      Struct record,
      Format format,
      SortedMap<String, String> readOptions,
      Map<FieldPath, String> propertyNames,
      Map<FieldPath, String> typeNames,
      List<FieldPath> untypedPaths,
      List<FieldPath> mixedPaths,
      List<FieldPath> hintedPaths,
      boolean inferTemporal,
      SortedMap<String, String> sampleDigests) {
    this.record = record;
    this.format = format;
    this.readOptions = readOptions;
    this.propertyNames = propertyNames;
    this.typeNames = typeNames;
    this.untypedPaths = untypedPaths;
    this.mixedPaths = mixedPaths;
    this.hintedPaths = hintedPaths;
    this.inferTemporal = inferTemporal;
    this.sampleDigests = sampleDigests;
  }

  /** The formats that a sample can have. */
  public enum Format {
    JSON,
    CSV
  }
}
