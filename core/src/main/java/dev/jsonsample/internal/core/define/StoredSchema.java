package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ColumnNames;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads a schema file as the schema of a read, and keeps the names of its columns. */
final class StoredSchema {
  /** A larger file is data that was named by mistake, and would fill the heap as a tree. */
  private static final int MAX_BYTES = 32 << 20;

  private StoredSchema() {}

  /** The file's fields, with their columns named. */
  static Struct read(String name, Resource file) {
    try (InputStream in = new Sample(name, Anchor.ANNOTATION, file).openAsUtf8()) {
      byte[] bytes = in.readNBytes(MAX_BYTES);
      if (in.read() >= 0) {
        throw new IllegalArgumentException("it has more than " + (MAX_BYTES >> 20) + " MB");
      }
      return withColumns(SchemaReader.read(new String(bytes, UTF_8).replaceFirst("^\uFEFF", "")));
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "The schema file " + name + " cannot be read: " + e.getMessage() + ".", e);
    } catch (IllegalArgumentException | Refusal e) {
      throw new IllegalArgumentException(
          String.format(
              "%s is not a schema in the form of Spark's StructType.json(): %s. If it holds data,"
                  + " give it as a sample. The command `schema` writes that form with --format json.",
              name, e.getMessage()),
          e);
    }
  }

  /**
   * A name is recorded in one of two ways, or else follows from the fields. The compiler's files
   * have keys as names, and record a column. A Dataset's schema has columns, and records a key.
   */
  private static Struct withColumns(Struct stored) {
    if (stored.fields().isEmpty()) {
      throw new IllegalArgumentException("it has no fields");
    }
    return rewriteFields(
        ColumnNames.assign(stored),
        field -> {
          Field ofDataset = Field.ofColumn(field.key(), field.type(), field.rules().toMetadata());
          if (!ofDataset.key().equals(field.key())) {
            return ofDataset;
          }
          String recorded = field.rules().get(FieldRule.COLUMN_NAME);
          return recorded.isEmpty() ? field : field.withColumn(recorded);
        });
  }

  /** The fields without what only a schema file records on them. */
  static Struct withoutNamesOrMatch(Struct stored) {
    return rewriteFields(
        stored,
        field ->
            field
                .with(FieldRule.COLUMN_NAME, "")
                .with(FieldRule.PROPERTY_NAME, "")
                .with(FieldRule.CLASS_NAME, "")
                .with(FieldRule.ONLY, ""));
  }

  /** The fields, with each column's name recorded that does not follow from them. */
  static Struct withNames(Struct record) {
    return (Struct)
        record.rewriteStructs(
            (path, fields) -> {
              List<Field> derived = ColumnNames.assign(path, fields);
              List<Field> named = new ArrayList<>(fields);
              for (int i = 0; i < named.size(); i++) {
                String column = named.get(i).column();
                if (!column.equals(derived.get(i).column())) {
                  named.set(i, named.get(i).with(FieldRule.COLUMN_NAME, column));
                }
              }
              return named;
            });
  }

  private static Struct rewriteFields(Struct record, UnaryOperator<Field> change) {
    return (Struct)
        record.rewriteStructs((path, fields) -> fields.stream().map(change).collect(toList()));
  }
}
