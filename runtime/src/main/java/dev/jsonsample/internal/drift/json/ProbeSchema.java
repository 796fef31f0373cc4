package dev.jsonsample.internal.drift.json;

import dev.jsonsample.internal.drift.summary.Site;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * The schema that makes the decoder report what drift needs. Only null fits an untyped site, so
 * that each real value is a finding, and anything fits a column that folders fill.
 */
final class ProbeSchema {
  private ProbeSchema() {}

  static StructType of(Site struct) {
    StructField[] fields = ((StructType) struct.type()).fields().clone();
    for (int i = 0; i < fields.length; i++) {
      Site site = struct.children().get(i);
      fields[i] =
          site.isInFolderNames()
              ? DataTypes.createStructField(site.path().key(), DataTypes.StringType, true)
              : new StructField(fields[i].name(), typeOf(site), true, fields[i].metadata());
    }
    return new StructType(fields);
  }

  private static DataType typeOf(Site site) {
    if (site.isUntyped()) {
      return DataTypes.NullType;
    }
    if (site.type() instanceof ArrayType) {
      return DataTypes.createArrayType(typeOf(site.children().get(0)));
    }
    if (site.type() instanceof MapType) {
      return DataTypes.createMapType(DataTypes.StringType, typeOf(site.children().get(0)));
    }
    return site.type() instanceof StructType ? of(site) : site.type();
  }
}
