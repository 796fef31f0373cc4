package dev.jsonsample.internal.source.json;

import dev.jsonsample.internal.spark.FallbackTable;
import dev.jsonsample.internal.spark.SparkVersion;
import java.util.Map;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.v2.json.JsonDataSourceV2;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * The data source for JSON. It offers no V2 read, so Spark falls back to the file format that it
 * names. It extends Spark's provider since {@code ALTER TABLE ... ADD COLUMNS} takes only tables of
 * the built-in ones.
 */
public class JsonProvider extends JsonDataSourceV2 {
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

  /** None. Spark then asks the file format. */
  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return new StructType();
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitions, Map<String, String> options) {
    SparkVersion.requireSupported();
    DeclaredSchema.offer(schema);
    return new FallbackTable(JsonSource.NAME, schema);
  }
}
