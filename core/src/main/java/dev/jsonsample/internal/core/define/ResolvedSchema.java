package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.ColumnNames;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A finished schema, as a generated class has it, for those who have no compiler. It comes from
 * samples, from a schema file, or from a {@link DataProfile}.
 */
public final class ResolvedSchema {
  private final SampleSchema schema;
  private final Struct record;

  private ResolvedSchema(SampleSchema schema, Struct record) {
    this.schema = schema;
    this.record = record;
  }

  /**
   * The schema of an annotation with these samples, or nothing if the report has an error.
   *
   * @param samples the stored bytes by name. One whose name ends in {@code .gz} is unzipped
   */
  public static Optional<ResolvedSchema> ofSamples(
      SchemaSettings settings, Map<String, Resource> samples, Diagnostics report) {
    return define(settings, samples, /* areData= */ false, report);
  }

  /** The same for files of any size, whose content is given unzipped. */
  public static Optional<ResolvedSchema> ofData(
      SchemaSettings settings, Map<String, Resource> files, Diagnostics report) {
    return define(settings, files, /* areData= */ true, report);
  }

  private static Optional<ResolvedSchema> define(
      SchemaSettings settings, Map<String, Resource> samples, boolean areData, Diagnostics report) {
    Resources resources =
        new Resources() {
          @Override
          public Optional<Resource> find(String path) {
            return Optional.ofNullable(samples.get(path));
          }

          @Override
          public String placesSearched(String path) {
            return String.join(", ", samples.keySet());
          }

          @Override
          public boolean areData() {
            return areData;
          }
        };
    return SchemaDefinition.define(settings.toRequest(samples.keySet()), resources, "", report)
        .map(schema -> named(schema, report));
  }

  /** The schema of data that has been profiled, which {@code name} stands for in messages. */
  static Optional<ResolvedSchema> ofProfile(
      SchemaSettings settings, String name, SchemaSource profile, Diagnostics report) {
    SampleSchema schema = new SampleSchema(settings.toRequest(List.of(name)));
    report.attempt(() -> SchemaDefinition.fromSource(schema, profile, name, report));
    return report.hasErrors() ? Optional.empty() : Optional.of(named(schema, report));
  }

  private static ResolvedSchema named(SampleSchema schema, Diagnostics report) {
    Struct record = ColumnNames.assign(schema.record);
    for (SchemaNode node : SchemaNode.root(record).preOrder()) {
      Field field = node.field();
      if (field != null && !field.column().equals(field.key())) {
        report.warn(Problem.COLUMN_RENAMED, node.path(), FieldPath.quoteIfNeeded(field.column()));
      }
    }
    return new ResolvedSchema(schema, record);
  }

  /**
   * The schema in a file that the compiler, {@link #toSchemaFile} or a Dataset's {@code
   * schema().json()} wrote. Such a file holds rules and a match, but no other option.
   *
   * @throws IllegalArgumentException with a message for the user, if it holds no schema
   */
  public static ResolvedSchema ofSchemaFile(SchemaSettings settings, String name, Resource file) {
    Struct stored = StoredSchema.read(name, file);
    SampleSchema schema = new SampleSchema(settings.toRequest(List.of(name)));
    schema.record = StoredSchema.withoutNamesOrMatch(stored);
    RecordMatch.storedIn(stored)
        .ifPresent(only -> schema.readOptions.put(RecordMatch.OPTION, only));
    // The file does not say why a field is STRING, so any may be one that holds objects too.
    SchemaNode.root(stored).preOrder().stream()
        .filter(node -> node.type() == Scalar.STRING)
        .forEach(node -> schema.mixedPaths.add(node.path()));
    return new ResolvedSchema(schema, schema.record);
  }

  /** The fields, with their rules and the names of their columns. */
  public Struct record() {
    return record;
  }

  /** All that was found out on the way, such as how the samples write their values. */
  public SampleSchema definition() {
    return schema;
  }

  /** The options that the schema implies, as a generated reader has them, such as {@code only}. */
  public Map<String, String> readOptions() {
    return Collections.unmodifiableMap(schema.readOptions);
  }

  /** What has its type from a hint. */
  public Set<FieldPath> hintedPaths() {
    return Collections.unmodifiableSet(schema.hintedPaths);
  }

  /** What is STRING only because it was always null or empty. */
  public Set<FieldPath> untypedPaths() {
    return Collections.unmodifiableSet(schema.untypedPaths);
  }

  /** What is STRING because it had several JSON types. From a schema file, every STRING. */
  public Set<FieldPath> mixedPaths() {
    return Collections.unmodifiableSet(schema.mixedPaths);
  }

  /** The record as a schema file has it, with its match if it has one. */
  public Struct recordWithMatch() {
    return RecordMatch.of(new Options(schema.readOptions))
        .map(only -> only.storeIn(record))
        .orElse(record);
  }

  /** The text of a schema file, in the form of Spark's {@code StructType.json()}. */
  public String toSchemaFile() {
    return SchemaWriter.write(StoredSchema.withNames(recordWithMatch()));
  }
}
