package dev.jsonsample.internal.drift.summary;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.spark.SparkTypes;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.MapType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** One place of the schema: the record, a field, or the elements of an array or a map. */
public final class Site {
  private final Expectation expectation;
  private final int id;
  private final FieldPath path;
  private final int depth;
  private final DataType type;

  /** Those of the nearest field, whose rules reach through its arrays and maps. */
  private final FieldRules rules;

  private final boolean hinted;
  private final boolean untyped;
  private final List<Site> children = new ArrayList<>();

  /** Adds itself and all the sites below it to {@code all}, whose indexes are their ids. */
  Site(Expectation expectation, FieldPath path, DataType type, FieldRules rules, List<Site> all) {
    this.expectation = expectation;
    this.id = all.size();
    this.path = path;
    this.depth = path.steps().size();
    this.type = type;
    this.rules = rules;
    all.add(this);
    if (type instanceof StructType) {
      for (StructField field : ((StructType) type).fields()) {
        Field own = SparkTypes.fieldOf(field);
        FieldPath child = path.child(own.key());
        children.add(new Site(expectation, child, field.dataType(), own.rules(), all));
      }
    } else if (type instanceof ArrayType || type instanceof MapType) {
      DataType element =
          type instanceof MapType ? ((MapType) type).valueType() : ((ArrayType) type).elementType();
      children.add(new Site(expectation, path.element(), element, rules, all));
    }
    this.hinted = expectation.isHinted(path) || (children.isEmpty() && !format().isEmpty());
    boolean emptyObject = type instanceof MapType && expectation.isUntyped(path.element());
    this.untyped = !hinted && (emptyObject || expectation.isUntyped(path));
  }

  /** The same number on the driver and in every task. */
  int id() {
    return id;
  }

  public FieldPath path() {
    return path;
  }

  /** How many objects and arrays of the record enclose the values here. */
  public int depth() {
    return depth;
  }

  public DataType type() {
    return type;
  }

  /** The fields of a struct, or the one site of an array's or a map's elements. */
  public List<Site> children() {
    return children;
  }

  public boolean isField() {
    return !path.isRoot() && !path.isElement();
  }

  public boolean isRequired() {
    return isField() && rules.get(FieldRule.REQUIRED);
  }

  /** How a date or time is written here. Empty for ISO-8601. */
  public String format() {
    return rules.get(FieldRule.FORMAT);
  }

  /** Whether a hint fixes the type, so that no sample can change it. */
  public boolean isHinted() {
    return hinted;
  }

  /** Whether a hint names something inside, which would be gone if this became a STRING. */
  public boolean hasHintsInside() {
    return children.stream()
        .anyMatch(
            child ->
                child.hinted
                    || child.isRequired()
                    || (child.isField() && child.rules.has(FieldRule.COMMENT))
                    || child.hasHintsInside());
  }

  /** Whether the type is a stand-in: STRING for null, or a MAP for an object with no keys. */
  public boolean isUntyped() {
    return untyped;
  }

  /** Whether this is a column that partition folders fill, whatever the files have for it. */
  public boolean isInFolderNames() {
    return depth == 1 && expectation.isInFolderNames(path.key());
  }
}
