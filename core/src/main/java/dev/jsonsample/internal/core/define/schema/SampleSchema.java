package dev.jsonsample.internal.core.define.schema;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** All that one annotation defines about its data. It holds no value from a sample. */
public final class SampleSchema {

  /** The type of a record, as {@code SCHEMA} has it. */
  public final Struct record;

  /** The committed schema, whose names are pinned. It has no fields if there is none. */
  public final Struct baseline;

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
      Struct baseline,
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
    this.baseline = baseline;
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

  /** This schema under a baseline, which may have put the record's fields in another order. */
  public SampleSchema withBaseline(Struct committed, Struct ordered) {
    return new SampleSchema(
        ordered,
        committed,
        format,
        readOptions,
        propertyNames,
        typeNames,
        untypedPaths,
        mixedPaths,
        hintedPaths,
        inferTemporal,
        sampleDigests);
  }

  /** The formats that a sample can have. */
  public enum Format {
    JSON,
    CSV
  }
}
