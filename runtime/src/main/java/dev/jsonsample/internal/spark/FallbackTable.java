package dev.jsonsample.internal.spark;

import java.util.Set;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.types.StructType;

/** A V2 table that can do nothing, so that Spark falls back to its provider's file format. */
public final class FallbackTable implements Table {
  private final String name;
  private final StructType schema;

  public FallbackTable(String name, StructType schema) {
    this.name = name;
    this.schema = schema;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  @SuppressWarnings("deprecation") // Spark 3.5 leaves it abstract.
  public StructType schema() {
    return schema;
  }

  @Override
  public Set<TableCapability> capabilities() {
    return Set.of();
  }
}
