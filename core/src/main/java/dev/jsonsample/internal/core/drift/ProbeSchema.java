package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;

/**
 * The schema that makes the decoder report what drift needs. Only null fits an untyped node, so
 * that each real value is a violation. No object or array fits a STRING that was inferred from
 * text. Anything fits a partition column.
 */
final class ProbeSchema {
  private final ExpectedSchema schema;

  private ProbeSchema(ExpectedSchema schema) {
    this.schema = schema;
  }

  static Struct of(ExpectedSchema schema) {
    return (Struct) new ProbeSchema(schema).typeOf(schema.root());
  }

  private Type typeOf(SchemaNode node) {
    return schema.isUntyped(node)
        ? Scalar.VOID
        : SchemaNodes.replaceChildren(node, this::fieldOf, this::typeOf);
  }

  private Field fieldOf(SchemaNode node) {
    String key = node.path().key();
    return schema.isPartitionColumn(node.path())
        ? new Field(key, Scalar.STRING)
        : new Field(
            key, typeOf(node), node.rules().with(FieldRule.SCALARS_ONLY, expectsText(node)));
  }

  /** A field's rule reaches through its arrays and maps. */
  private boolean expectsText(SchemaNode node) {
    return node.type().element() == null
        ? schema.expectsText(node)
        : expectsText(node.children().get(0));
  }
}
