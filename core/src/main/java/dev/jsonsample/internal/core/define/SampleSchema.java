package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/** All that one request defines about its data. */
public final class SampleSchema {
  public final SampleRequest request;

  /** The type of a record, as {@code SCHEMA} has it. */
  public final Struct record;

  /** The committed schema, whose names are pinned. It has no fields if there is none. */
  public final Struct baseline;

  /** The reader options that the annotation implies, such as {@code root}. */
  public final SortedMap<String, String> readOptions;

  /** The Java names that hints give to fields. */
  public final Map<FieldPath, String> propertyNames;

  /** The Java names that hints give to structs, by the path of the struct itself. */
  public final Map<FieldPath, String> typeNames;

  /** What is STRING only because the samples showed it as null or empty. */
  public final Set<FieldPath> untypedPaths;

  /** What is STRING because the samples showed values of several JSON types. */
  public final Set<FieldPath> mixedPaths;

  /** What has its type from a hint. */
  public final Set<FieldPath> hintedPaths;

  /** The SHA-256, in hex, of the stored bytes of each sample resource. */
  public final SortedMap<String, String> sampleDigests;

  public SampleSchema(
      SampleRequest request,
      Struct record,
      Struct baseline,
      SortedMap<String, String> readOptions,
      Map<FieldPath, String> propertyNames,
      Map<FieldPath, String> typeNames,
      Set<FieldPath> untypedPaths,
      Set<FieldPath> mixedPaths,
      Set<FieldPath> hintedPaths,
      SortedMap<String, String> sampleDigests) {
    this.request = request;
    this.record = record;
    this.baseline = baseline;

    this.readOptions = readOptions;
    this.propertyNames = propertyNames;
    this.typeNames = typeNames;
    this.untypedPaths = untypedPaths;
    this.mixedPaths = mixedPaths;
    this.hintedPaths = hintedPaths;

    this.sampleDigests = sampleDigests;
  }

  /** This schema under a baseline, which may have put the record's fields in another order. */
  public SampleSchema withBaseline(Struct committed, Struct ordered) {
    return new SampleSchema(
        request,
        ordered,
        committed,
        readOptions,
        propertyNames,
        typeNames,
        untypedPaths,
        mixedPaths,
        hintedPaths,
        sampleDigests);
  }
}
