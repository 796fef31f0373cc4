package dev.jsonsample.internal.source.csv;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.source.schema.SchemaOptions;
import dev.jsonsample.internal.spark.FallbackTable;
import dev.jsonsample.internal.spark.SparkVersion;
import dev.jsonsample.internal.spark.files.FileStreamProvider;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.v2.csv.CSVDataSourceV2;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/**
 * The data source that Spark finds for {@code format("jsonsample-csv")}. Like that of JSON, it only
 * leads Spark to the file format, and can be constructed on any Spark.
 */
public final class CsvProvider extends CSVDataSourceV2 {
  private static final String NAME = "jsonsample-csv";

  @Override
  public String shortName() {
    return NAME;
  }

  @Override
  public Class<? extends FileFormat> fallbackFileFormat() {
    SparkVersion.requireSupported();
    return StreamingCsvSource.class;
  }

  /** None. Spark then asks the file format. */
  @Override
  public StructType inferSchema(CaseInsensitiveStringMap options) {
    return new StructType();
  }

  @Override
  public Table getTable(StructType schema, Transform[] partitions, Map<String, String> options) {
    SparkVersion.requireSupported();
    return new FallbackTable(NAME, schema);
  }

  /** Public because Spark constructs it. */
  public static final class StreamingCsvSource extends CsvSource implements FileStreamProvider {
    @Override
    public StructType streamColumns(Options options, Configuration hadoop) {
      return SchemaOptions.csv(options).streamColumns(hadoop);
    }
  }
}
