package dev.jsonsample.internal.bind;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * What to ask of a file source, so that it drops, adds and orders fields by itself. Expressions
 * that did so would rebuild each struct, and Spark would then have to read all of it.
 */
public final class ReadSchemas {
  private final StructType schema;
  private final boolean caseSensitive;

  public ReadSchemas(StructType schema, boolean caseSensitive) {
    this.schema = schema;
    this.caseSensitive = caseSensitive;
  }

  /** The schema, with text in place of each of these partition columns that has a format. */
  public StructType forText(List<String> partitions) {
    Set<String> inFolderNames = ignoringCase(partitions);
    return new StructType(
        Arrays.stream(schema.fields())
            .map(field -> inFolderNames.contains(field.name()) ? fromFolderName(field) : field)
            .toArray(StructField[]::new));
  }

  /**
   * The schema's fields, in the types that the files have. An optional field that the one inspected
   * file lacks is asked for all the same, since others may have it.
   */
  public StructType forStored(StructType stored, List<String> partitions) {
    return narrow(schema, stored, Set.copyOf(partitions));
  }

  private StructType narrow(StructType wanted, StructType stored, Set<String> partitions) {
    Map<String, StructField> matches = Names.match(wanted, stored);
    Set<String> storedNames = ignoringCase(List.of(stored.fieldNames()));
    List<StructField> fields = new ArrayList<>();
    for (StructField field : wanted.fields()) {
      StructField match = matches.get(field.name());
      if (match != null) {
        fields.add(
            partitions.contains(match.name())
                ? like(fromFolderName(field), match.name())
                : like(field, match));
      } else if (!RequiredValues.isRequired(field) && !storedNames.contains(field.name())) {
        // Left out, a required field fails at once, and a case variant cannot read its sibling.
        fields.add(field);
      }
    }
    return DataTypes.createStructType(fields);
  }

  private DataType narrow(DataType wanted, DataType stored) {
    if (wanted instanceof StructType && stored instanceof StructType) {
      return narrow((StructType) wanted, (StructType) stored, Set.of());
    }
    if (wanted instanceof ArrayType && stored instanceof ArrayType) {
      return DataTypes.createArrayType(
          narrow(((ArrayType) wanted).elementType(), ((ArrayType) stored).elementType()));
    }
    if (wanted instanceof MapType && stored instanceof MapType) {
      MapType map = (MapType) stored;
      return DataTypes.createMapType(
          map.keyType(), narrow(((MapType) wanted).valueType(), map.valueType()));
    }
    return stored;
  }

  private StructField like(StructField wanted, StructField stored) {
    boolean sparkFindsIt = !caseSensitive && wanted.name().equalsIgnoreCase(stored.name());
    return new StructField(
        sparkFindsIt ? wanted.name() : stored.name(),
        narrow(wanted.dataType(), stored.dataType()),
        true,
        wanted.metadata());
  }

  private static StructField like(StructField field, String name) {
    return new StructField(name, field.dataType(), true, field.metadata());
  }

  /** Spark parses a folder's name as the type that it is given, but knows nothing of formats. */
  private static StructField fromFolderName(StructField field) {
    return SparkTypes.fieldOf(field).rules().has(FieldRule.FORMAT)
        ? new StructField(field.name(), DataTypes.StringType, true, Metadata.empty())
        : field;
  }

  private static Set<String> ignoringCase(Collection<String> names) {
    Set<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    set.addAll(names);
    return set;
  }
}
