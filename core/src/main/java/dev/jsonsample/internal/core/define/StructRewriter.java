package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.List;
import java.util.function.BiFunction;

/** Copies a type, with the fields of each struct replaced by a function of its path and fields. */
public final class StructRewriter implements Type.Visitor<Type> {
  private final FieldPath path;
  private final BiFunction<FieldPath, List<Field>, List<Field>> change;

  private StructRewriter(FieldPath path, BiFunction<FieldPath, List<Field>, List<Field>> change) {
    this.path = path;
    this.change = change;
  }

  /** A struct is changed before those inside it. */
  public static Type rewrite(Type type, BiFunction<FieldPath, List<Field>, List<Field>> change) {
    return type.accept(new StructRewriter(FieldPath.ROOT, change));
  }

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
    return new ArrayOf(inside(path.element(), array.element()));
  }

  @Override
  public Type map(MapOf map) {
    return new MapOf(inside(path.element(), map.element()));
  }

  @Override
  public Type struct(Struct struct) {
    return new Struct(
        change.apply(path, struct.fields()).stream()
            .map(field -> field.withType(inside(path.child(field.key()), field.type())))
            .collect(toList()));
  }

  private Type inside(FieldPath inner, Type type) {
    return type.accept(new StructRewriter(inner, change));
  }
}
