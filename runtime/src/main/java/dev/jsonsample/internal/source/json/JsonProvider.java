package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.spark.SparkVersion;
import java.util.Map;
import java.util.Set;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.v2.json.JsonDataSourceV2;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * The data source that Spark finds for {@code format("jsonsample")}. It offers no V2 read, so Spark
 * falls back to the file format that it names. It extends Spark's provider since {@code ALTER TABLE
 * ... ADD COLUMNS} takes only tables of the built-in ones.
 *
 * <p>Spark constructs every provider whenever it looks for any, so that must work on any Spark.
 */
public final class JsonProvider extends JsonDataSourceV2 {
  @Override
  public String shortName() {
    return JsonSource.NAME;
  }

  /** Spark must never take our scan for its own, or a cached one would answer for the other. */
  @Override
  public Class<? extends FileFormat> fallbackFileFormat() {
    SparkVersion.requireSupported();
    return JsonSource.equalsSparksFormat() ? DelegatingJsonSource.class : JsonSource.class;
  }

  /** None. The file format then has Spark ask for a schema. */
  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return new StructType();
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitions, Map<String, String> options) {
    SparkVersion.requireSupported();
    DeclaredSchema.offer(schema);
    return new Table() {
      @Override
      public String name() {
        return JsonSource.NAME;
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
    };
  }
}
