package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.spark.PrunedSchemas;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Carries a schema's NOT NULL flags from {@link JsonProvider} to {@link JsonSource}. Spark shows
 * the provider the schema as the user gave it. Next, on the same thread, it constructs the format
 * with no arguments, and from then on has every field nullable.
 */
final class DeclaredSchema {
  private static final ThreadLocal<StructType> PENDING = new ThreadLocal<>();

  private DeclaredSchema() {}

  /** Keeps the schema for the next format, with each NOT NULL as the rule {@code required}. */
  static void offer(StructType schema) {
    StructType withRules = PrunedSchemas.notNullAsRequired(schema);
    PENDING.set(withRules.equals(schema) ? null : withRules);
  }

  /** The schema that was offered, once. Null if there is none, or if it adds no rule. */
  static @Nullable StructType take() {
    StructType schema = PENDING.get();
    PENDING.remove();
    return schema;
  }
}
