package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The schema that one annotation defines, with its reader options and hinted Java names. Each stage
 * of {@link SchemaDefinition} fills in its part, and nothing changes it after that.
 */
public final class SampleSchema {
  public final SampleRequest request;

  /** The type of a record, as {@code SCHEMA} has it. */
  public Struct record = new Struct(List.of());

  /** What a JSON Schema says about the record, or empty. */
  public String description = "";

  /** The committed schema, whose names are pinned. It has no fields if there is none. */
  public Struct baseline = new Struct(List.of());

  /** The reader options that the annotation implies, such as {@code root}. */
  public final SortedMap<String, String> readOptions = new TreeMap<>();

  /** What else a writer needs to give the samples' form, such as the delimiter that they show. */
  public final SortedMap<String, String> writeOptions = new TreeMap<>();

  /** The counts since 1970 that the samples show in quotes. */
  public final Set<FieldPath> quotedCounts = new HashSet<>();

  /** The dates and times under a pattern that the samples show as numbers. */
  public final Set<FieldPath> barePatterns = new HashSet<>();

  /** The SHA-256, in hex, of the stored bytes of each sample resource. */
  public final SortedMap<String, String> sampleDigests = new TreeMap<>();

  /** The Java names that hints give to fields. */
  public final Map<FieldPath, String> propertyNames = new HashMap<>();

  /**
   * The Java names that hints and definitions give to structs, by the path of the struct itself.
   */
  public final Map<FieldPath, String> typeNames = new HashMap<>();

  /** The type names that come from a JSON Schema's definitions, and from no hint. */
  public final Set<String> definitionNames = new HashSet<>();

  /** The type names that a growing sample or schema may bring to more paths. */
  public final Set<String> sharedNames = new HashSet<>();

  /** The type that the samples give to the structs of each shared name, before any hint. */
  final Map<String, Struct> sharedTypes = new HashMap<>();

  /** What is STRING only because it is always null or empty in the samples. */
  public final Set<FieldPath> untypedPaths = new HashSet<>();

  /** What is STRING because the samples have values of several JSON types there. */
  public final Set<FieldPath> mixedPaths = new HashSet<>();

  /** What has its type from a hint. */
  public final Set<FieldPath> hintedPaths = new HashSet<>();

  /**
   * Whether the record's fields keep the order of the data's columns, and are not sorted by key.
   */
  boolean inDataOrder;

  /** Whether only the types are wanted, so that no sample need be read again for a message. */
  boolean isTrial;

  /** Whether JSON samples showed a key, so that the fields do not all come from hints. */
  public boolean hasSampledKeys;

  public SampleSchema(SampleRequest request) {
    this.request = request;
  }
}
