package dev.jsonsample.generated;

import dev.jsonsample.BadRecord;
import dev.jsonsample.Checked;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.spark.CheckedSchema;

/**
 * Describes {@link Checked} as a {@link Shape}, so that it gets the encoder of a generated record:
 * it too is made by a constructor, and taken apart by accessors.
 */
final class CheckedShape {
  private CheckedShape() {}

  static Shape of(Shape value) {
    Shape problem =
        immutable(BadRecord.class)
            .with(
                ReadProblem.TYPE.fields().stream()
                    .map(field -> getter(field.key(), Shape.scalar(field.type())))
                    .toArray(Property[]::new));
    return immutable(Checked.class)
        .with(getter(CheckedSchema.VALUE, value), getter(CheckedSchema.PROBLEM, problem));
  }

  private static Shape immutable(Class<?> type) {
    return Shape.record(type, place -> new FieldColumn<>(place));
  }

  private static Property getter(String column, Shape shape) {
    return Shape.property(
        column, "get" + Character.toUpperCase(column.charAt(0)) + column.substring(1), shape);
  }
}
