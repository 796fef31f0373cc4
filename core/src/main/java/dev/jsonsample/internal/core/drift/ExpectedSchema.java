package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The schema that a drift check expects, and where its types came from. Immutable. */
public final class ExpectedSchema implements Serializable {
  private static final long serialVersionUID = 1;

  private final Struct record;
  private final HashSet<FieldPath> hinted;
  private final HashSet<FieldPath> untyped;
  private final HashSet<FieldPath> mixed;
  private final boolean inferTemporal;
  private final TreeSet<String> partitionColumns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  /**
   * Takes the schema that the processor inferred, and its notes on the types.
   *
   * @param hinted the paths that have their type from a hint
   * @param untyped the paths that are STRING only because the samples had no value there
   * @param mixed the paths that are STRING because the samples had several JSON types there
   */
  public ExpectedSchema(
      Struct record,
      Set<FieldPath> hinted,
      Set<FieldPath> untyped,
      Set<FieldPath> mixed,
      boolean inferTemporal) {
    this.record = record;
    this.hinted = new HashSet<>(hinted);
    this.untyped = new HashSet<>(untyped);
    this.mixed = new HashSet<>(mixed);
    this.inferTemporal = inferTemporal;
  }

  /** The same schema, for files whose partition folders give these columns. */
  public ExpectedSchema withPartitionColumns(Collection<String> names) {
    ExpectedSchema copy = new ExpectedSchema(record, hinted, untyped, mixed, inferTemporal);
    copy.partitionColumns.addAll(names);
    return copy;
  }

  public Struct record() {
    return record;
  }

  SchemaNode root() {
    return SchemaNode.root(record);
  }

  /** The record's fields, without those that partition folders give. */
  public List<Field> fieldsInFiles() {
    List<Field> fields = new ArrayList<>(record.fields());
    fields.removeIf(field -> partitionColumns.contains(field.key()));
    return fields;
  }

  boolean infersTemporal() {
    return inferTemporal;
  }

  /** Whether a hint fixes the type or the format, so that no sample can change it. */
  boolean isHinted(SchemaNode node) {
    return hinted.contains(node.path()) || !node.format().isEmpty();
  }

  /** Whether a hint names something inside the node, which would be gone if it became a STRING. */
  boolean hasHintsInside(SchemaNode node) {
    return node.children().stream()
        .anyMatch(
            child ->
                isHinted(child)
                    || child.isRequired()
                    || (child.field() != null && child.rules().has(FieldRule.COMMENT))
                    || hasHintsInside(child));
  }

  /** Whether the samples gave no type: they had only null here, or only objects with no keys. */
  boolean isUntyped(SchemaNode node) {
    boolean emptyObject = node.type() instanceof MapOf && untyped.contains(node.path().element());
    return (emptyObject || untyped.contains(node.path())) && !isHinted(node);
  }

  /**
   * Whether the node, or its innermost element, is a STRING at which an object or an array counts
   * as drift. It does not where the samples or a hint allow for one, nor at the deepest level,
   * where a sample cannot have one.
   */
  boolean expectsText(SchemaNode node) {
    if (node.type().element() != null) {
      return expectsText(node.children().get(0));
    }
    return node.type() == Scalar.STRING
        && !isHinted(node)
        && !mixed.contains(node.path())
        && node.path().depth() < JsonProfiler.MAX_LEVELS;
  }

  /** The type that the schema has at each {@linkplain #isUntyped untyped} path. */
  Map<FieldPath, Type> untypedTypes() {
    return root().preOrder().stream()
        .filter(this::isUntyped)
        .collect(Collectors.toMap(SchemaNode::path, SchemaNode::type));
  }

  /** Whether partition folders give the column at this path, be it in the schema or not. */
  boolean isPartitionColumn(FieldPath path) {
    return path.depth() == 1 && partitionColumns.contains(path.key());
  }
}
