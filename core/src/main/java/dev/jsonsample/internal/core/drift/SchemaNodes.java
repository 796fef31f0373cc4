package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What drift asks of a {@link SchemaNode}. */
final class SchemaNodes {
  private SchemaNodes() {}

  /** Whether the node is a required field. The elements of a required array are not required. */
  static boolean isRequired(SchemaNode node) {
    Field field = node.field();
    return field != null && field.required();
  }

  static boolean isTemporal(SchemaNode node) {
    return node.type() instanceof Scalar && ((Scalar) node.type()).isTemporal();
  }

  /** How a date or time is written at the node. Empty for ISO-8601, and for a container. */
  static String formatOf(SchemaNode node) {
    return node.type().element() == null ? node.rules().get(FieldRule.FORMAT) : "";
  }

  /** The node's type, with each field of a struct, or the element of a container, replaced. */
  static Type replaceChildren(
      SchemaNode node, Function<SchemaNode, Field> field, Function<SchemaNode, Type> element) {
    List<SchemaNode> children = node.children();
    return node.type()
        .accept(
            new Type.Visitor<Type>() {
              @Override
              public Type scalar(Scalar scalar) {
                return scalar;
              }

              @Override
              public Type decimal(Decimal decimal) {
                return decimal;
              }

              @Override
              public Type array(ArrayOf array) {
                return new ArrayOf(element.apply(children.get(0)));
              }

              @Override
              public Type map(MapOf map) {
                return new MapOf(element.apply(children.get(0)));
              }

              @Override
              public Type struct(Struct struct) {
                return new Struct(children.stream().map(field).collect(Collectors.toList()));
              }
            });
  }
}
