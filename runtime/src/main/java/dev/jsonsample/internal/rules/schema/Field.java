package dev.jsonsample.internal.rules.schema;

import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One key of a struct, with its type and the metadata that its {@code StructField} carries. */
public final class Field {
  private final String key;
  private final Type type;
  private final SortedMap<String, Object> metadata;

  public Field(String key, Type type) {
    this(key, type, Map.of());
  }

  /** The metadata is keyed by the names in {@link MetadataKeys}, and holds strings and booleans. */
  public Field(String key, Type type, Map<String, Object> metadata) {
    this.key = key;
    this.type = type;
    this.metadata = new TreeMap<>(metadata);
  }

  public String key() {
    return key;
  }

  public Type type() {
    return type;
  }

  /** A copy of the metadata, sorted by name. */
  public SortedMap<String, Object> metadata() {
    return new TreeMap<>(metadata);
  }

  public boolean required() {
    return Objects.equals(metadata.get(MetadataKeys.REQUIRED), true);
  }

  public @Nullable String comment() {
    return (String) metadata.get(MetadataKeys.COMMENT);
  }

  String ddl(String afterName) {
    String comment = comment();
    return FieldPath.quoteIfNeeded(key)
        + afterName
        + type.ddl()
        + (required() ? " NOT NULL" : "")
        + (comment == null ? "" : " COMMENT " + sqlString(comment));
  }

  private static String sqlString(String text) {
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Field)) {
      return false;
    }
    Field that = (Field) other;
    return key.equals(that.key) && type.equals(that.type) && metadata.equals(that.metadata);
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, type, metadata);
  }

  @Override
  public String toString() {
    return ddl(" ");
  }
}
