package dev.jsonsample.internal.core.schema;

import java.io.Serializable;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One field of a {@link Struct}: its key, its type and the rules for reading it. Immutable. */
public final class Field implements Serializable {
  private static final long serialVersionUID = 1;

  /** The metadata entry that gives the key, where the column has another name. */
  private static final String KEY = FieldRule.PREFIX + "key";

  private final String key;
  private final String column;
  private final Type type;
  private final FieldRules rules;

  public Field(String key, Type type) {
    this(key, type, FieldRules.NONE);
  }

  public Field(String key, Type type, FieldRules rules) {
    this(key, key, type, rules);
  }

  private Field(String key, String column, Type type, FieldRules rules) {
    this.key = key;
    this.column = column;
    this.type = type;
    this.rules = rules;
  }

  /** The field behind a Dataset's column. This is the inverse of {@link #columnMetadata}. */
  public static Field ofColumn(String column, Type type, Map<String, ?> metadata) {
    Map<String, Object> rules = new TreeMap<>(metadata);
    Object key = rules.remove(KEY);
    return new Field(
        key == null ? column : key.toString(), column, type, FieldRules.ofMetadata(rules));
  }

  /** The name in the data: a JSON key or a CSV header. */
  public String key() {
    return key;
  }

  /** The name in a Dataset. It is the key, unless Spark could not tell that from another key. */
  public String column() {
    return column;
  }

  public Type type() {
    return type;
  }

  public FieldRules rules() {
    return rules;
  }

  public boolean required() {
    return rules.get(FieldRule.REQUIRED);
  }

  /** The comment, or the empty string. */
  public String comment() {
    return rules.get(FieldRule.COMMENT);
  }

  public Field withColumn(String name) {
    return new Field(key, name, type, rules);
  }

  public Field withType(Type other) {
    return new Field(key, column, other, rules);
  }

  public <T> Field with(FieldRule<T> rule, T value) {
    return new Field(key, column, type, rules.with(rule, value));
  }

  /** The metadata of the field's column: the rules, and the key if the column has another name. */
  public Map<String, Object> columnMetadata() {
    Map<String, Object> metadata = new TreeMap<>(rules.toMetadata());
    if (!column.equals(key)) {
      metadata.put(KEY, key);
    }
    return metadata;
  }

  /** The same, but never empty: a field with no rule says that it is not required. */
  public Map<String, Object> nonEmptyColumnMetadata() {
    Map<String, Object> metadata = columnMetadata();
    return metadata.isEmpty() ? Map.of(FieldRule.REQUIRED.name, false) : metadata;
  }

  /** The metadata name of some rule of this field that Spark's own readers would ignore. */
  public Optional<String> anyReadingRule() {
    return column.equals(key) ? rules.anyReadingRule() : Optional.of(KEY);
  }

  String ddl(String afterName) {
    return FieldPath.quoteIfNeeded(key)
        + afterName
        + type.ddl()
        + (required() ? " NOT NULL" : "")
        + (comment().isEmpty() ? "" : " COMMENT " + sqlString(comment()));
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
    return key.equals(that.key)
        && column.equals(that.column)
        && type.equals(that.type)
        && rules.equals(that.rules);
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, column, type, rules);
  }

  @Override
  public String toString() {
    return ddl(" ");
  }
}
