package dev.jsonsample.internal.bind;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.spark.NameMatching;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Builds the schema to request from a Spark file source, such as Parquet, so that the source itself
 * drops, adds and orders fields. Expressions that did so would rebuild each struct, and Spark would
 * then have to read all of it.
 */
public final class ReadSchemas {
  private final Struct record;
  private final boolean caseSensitive;

  public ReadSchemas(Struct record, boolean caseSensitive) {
    this.record = record;
    this.caseSensitive = caseSensitive;
  }

  /** The schema, with text in place of each of these partition columns that has a format. */
  public StructType forText(List<String> partitions) {
    Set<String> inFolderNames = ignoringCase(partitions);
    List<Field> fields = new ArrayList<>(record.fields());
    fields.replaceAll(
        field -> inFolderNames.contains(field.column()) ? inFolderName(field) : field);
    return SparkTypes.columnsOf(new Struct(fields));
  }

  /**
   * The schema's fields, in the types that the files have. An optional field that the one inspected
   * file lacks is asked for all the same, since others may have it.
   */
  public StructType forStored(StructType stored, List<String> partitions) {
    return narrow(record, stored, Set.copyOf(partitions));
  }

  /** Whether the files have some field in a type that only an earlier sample explains. */
  public boolean hasOlderType(StructType stored) {
    return anyValue(stored, record, FieldRules.NONE, ReadSchemas::isOlder);
  }

  /** Whether the files have some field in any other type than the schema's. */
  public boolean hasOtherType(StructType stored) {
    return anyValue(
        stored,
        record,
        FieldRules.NONE,
        (from, to, rules) -> !from.equals(SparkTypes.columnTypeOf(to)));
  }

  /** Whether the files have some field of the schema as a DECIMAL. */
  public boolean hasDecimal(StructType stored) {
    return anyValue(
        stored, record, FieldRules.NONE, (from, to, rules) -> from instanceof DecimalType);
  }

  private static boolean isOlder(DataType stored, Type wanted, FieldRules rules) {
    if (stored instanceof StringType) {
      return TextParsing.applies(stored, wanted, rules) && !TextParsing.isQuoted(wanted, rules);
    }
    return wanted instanceof Struct
        ? OlderTypes.isEmptyObjectType(stored)
        : OlderTypes.applies(stored, wanted)
            && !Widening.isSafe(stored, SparkTypes.columnTypeOf(wanted));
  }

  private interface TypeTest {
    boolean holds(DataType stored, Type wanted, FieldRules rules);
  }

  /** Descends while both types are the same kind of container, and tests what it finds there. */
  private static boolean anyValue(DataType stored, Type wanted, FieldRules rules, TypeTest test) {
    Type element = wanted.element();
    if (element != null && stored instanceof ArrayType) {
      return anyValue(((ArrayType) stored).elementType(), element, rules, test);
    }
    if (element != null && stored instanceof MapType) {
      return anyValue(((MapType) stored).valueType(), element, rules, test);
    }
    if (wanted instanceof Struct && stored instanceof StructType) {
      Map<String, StructField> matches = NameMatching.match((Struct) wanted, (StructType) stored);
      return wanted.fields().stream()
          .anyMatch(
              field -> {
                StructField match = matches.get(field.column());
                return match != null
                    && anyValue(match.dataType(), field.type(), field.rules(), test);
              });
    }
    return test.holds(stored, wanted, rules);
  }

  private StructType narrow(Struct wanted, StructType stored, Set<String> partitions) {
    Map<String, StructField> matches = NameMatching.match(wanted, stored);
    Set<String> storedNames = ignoringCase(List.of(stored.fieldNames()));
    List<StructField> fields = new ArrayList<>();
    for (Field field : wanted.fields()) {
      StructField match = matches.get(field.column());
      if (match != null && partitions.contains(match.name())) {
        fields.add(columnOf(inFolderName(field), match.name()));
      } else if (match != null) {
        boolean sparkFindsIt = !caseSensitive && field.column().equalsIgnoreCase(match.name());
        String name = sparkFindsIt ? field.column() : match.name();
        fields.add(columnOf(field, name, narrow(field.type(), match.dataType())));
      } else if (!field.required() && !storedNames.contains(field.column())) {
        // Left out, a required field fails at once, and a case variant cannot read its sibling.
        fields.add(columnOf(field, field.column()));
      }
    }
    return DataTypes.createStructType(fields);
  }

  /** The stored type with only the wanted fields. If the two differ in kind, it stays as it is. */
  private DataType narrow(Type wanted, DataType stored) {
    Type element = wanted.element();
    if (element != null && stored instanceof ArrayType) {
      return DataTypes.createArrayType(narrow(element, ((ArrayType) stored).elementType()));
    }
    if (element != null && stored instanceof MapType) {
      MapType map = (MapType) stored;
      return DataTypes.createMapType(map.keyType(), narrow(element, map.valueType()));
    }
    return wanted instanceof Struct && stored instanceof StructType
        ? narrow((Struct) wanted, (StructType) stored, Set.of())
        : stored;
  }

  private static StructField columnOf(Field field, String name) {
    return columnOf(field, name, SparkTypes.columnTypeOf(field.type()));
  }

  private static StructField columnOf(Field field, String name, DataType type) {
    return new StructField(name, type, true, SparkTypes.columnMetadataOf(field));
  }

  /** Spark parses a folder's name as the type that it is given, but knows nothing of formats. */
  private static Field inFolderName(Field field) {
    return field.rules().has(FieldRule.FORMAT) ? new Field(field.column(), Scalar.STRING) : field;
  }

  private static Set<String> ignoringCase(Collection<String> names) {
    Set<String> set = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    set.addAll(names);
    return set;
  }
}
