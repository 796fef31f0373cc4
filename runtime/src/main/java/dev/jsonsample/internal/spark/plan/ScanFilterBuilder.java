package dev.jsonsample.internal.spark.plan;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.spark.Scala;
import dev.jsonsample.internal.spark.SparkTypes;
import dev.jsonsample.internal.spark.filter.ScanFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.spark.sql.catalyst.expressions.And;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.EqualNullSafe;
import org.apache.spark.sql.catalyst.expressions.ExprId;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.GetStructField;
import org.apache.spark.sql.catalyst.expressions.IsNotNull;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.Not;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.execution.datasources.HadoopFsRelation;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * Takes from a filter the conjuncts that a reader can test on a decoded record.
 *
 * <p>A dropped record must not hide an error, or change what a UDF or {@code rand()} sees. So it
 * goes through the conjuncts in the order in which Spark evaluates them, and stops at the first
 * that it can neither take nor show to be harmless.
 */
final class ScanFilterBuilder {
  /** The columns whose values come from the records alone, as the schema spells them. */
  private final Map<ExprId, String> columns = new HashMap<>();

  private final List<List<String>> fields = new ArrayList<>();

  private ScanFilterBuilder(Filter filter, HadoopFsRelation files) {
    Set<String> inFolderNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    inFolderNames.addAll(List.of(files.partitionSchema().fieldNames()));
    Map<String, StructField> data = new HashMap<>();
    for (StructField column : files.dataSchema().fields()) {
      data.put(column.name(), column);
    }
    for (Attribute output : Scala.toJavaList(filter.child().outputSet())) {
      StructField column = data.get(output.name());
      if (column != null
          && !inFolderNames.contains(column.name())
          && !SparkTypes.hasDefault(column)) {
        columns.put(output.exprId(), column.name());
      }
    }
  }

  /** For a filter right above a scan of these files. Null if no part of it can be taken. */
  static @Nullable ScanFilter build(Filter filter, HadoopFsRelation files) {
    return new ScanFilterBuilder(filter, files).take(filter.condition());
  }

  private @Nullable ScanFilter take(Expression condition) {
    List<Expression> conjuncts = new ArrayList<>(Expressions.conjunctsOf(condition));
    // Spark's generated code puts these off for as long as it can.
    conjuncts.sort(comparing(conjunct -> conjunct instanceof IsNotNull));
    Expression taken = null;
    for (Expression conjunct : conjuncts) {
      if (canTest(conjunct)) {
        taken = taken == null ? bind(conjunct) : new And(taken, bind(conjunct));
      } else if (!ExpressionKinds.isHarmless(conjunct)) {
        // After null, unlike after false, an AND may go on to its other operand.
        taken = taken == null ? null : new Not(new EqualNullSafe(taken, Literal.FalseLiteral()));
        break;
      }
    }
    return taken == null ? null : new ScanFilter(taken, fields);
  }

  private boolean canTest(Expression node) {
    if (namesOf(node) != null) {
      return ScanFilter.canRead(node.dataType());
    }
    List<Expression> children = Expressions.childrenOf(node);
    boolean testsForNull = node instanceof IsNull || node instanceof IsNotNull;
    return (testsForNull && namesOf(children.get(0)) != null)
        || (ExpressionKinds.isCheap(node) && children.stream().allMatch(this::canTest));
  }

  /** The expression, with each field replaced by its position in {@link #fields}. */
  private Expression bind(Expression node) {
    List<String> names = namesOf(node);
    if (names == null) {
      return node.mapChildren(this::bind);
    }
    if (!fields.contains(names)) {
      fields.add(names);
    }
    DataType type = ScanFilter.canRead(node.dataType()) ? node.dataType() : DataTypes.BooleanType;
    return new BoundReference(fields.indexOf(names), type, /* nullable= */ true);
  }

  /** The names that lead to a field of the records, or null if the expression is no such field. */
  private @Nullable List<String> namesOf(Expression node) {
    if (node instanceof Attribute) {
      String column = columns.get(((Attribute) node).exprId());
      return column == null ? null : new ArrayList<>(List.of(column));
    }
    if (!(node instanceof GetStructField)) {
      return null;
    }
    GetStructField field = (GetStructField) node;
    List<String> names = namesOf(field.child());
    if (names != null) {
      names.add(((StructType) field.child().dataType()).apply(field.ordinal()).name());
    }
    return names;
  }
}
