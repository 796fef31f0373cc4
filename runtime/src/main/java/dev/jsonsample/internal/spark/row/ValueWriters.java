package dev.jsonsample.internal.spark.row;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.spark.row.ValueWriter.Storage;
import java.util.List;

/** Builds, for each schema type, the {@link ValueWriter} that copies it into a Spark row. */
final class ValueWriters implements Type.Visitor<ValueWriter> {
  private final Tape tape;
  private final RowBuffer out;

  ValueWriters(Tape tape, RowBuffer out) {
    this.tape = tape;
    this.out = out;
  }

  @Override
  public ValueWriter scalar(Scalar scalar) {
    switch (scalar) {
      case BOOLEAN:
      case TINYINT:
        return inSlot(Byte.BYTES);
      case SMALLINT:
        return inSlot(Short.BYTES);
      case INT:
      case FLOAT:
      case DATE:
        return inSlot(Integer.BYTES);
      case BIGINT:
      case DOUBLE:
      case TIMESTAMP:
      case TIMESTAMP_NTZ:
      case VOID:
        return inSlot(Long.BYTES);
      case STRING:
      case BINARY:
      case VARIANT:
        return new ValueWriter(out, Storage.BYTES, Long.BYTES);
    }
    throw new AssertionError(scalar);
  }

  @Override
  public ValueWriter decimal(Decimal decimal) {
    return Tape.isWideDecimal(decimal.precision())
        ? new ValueWriter(out, Storage.WIDE_DECIMAL, Long.BYTES)
        : inSlot(Long.BYTES);
  }

  @Override
  public ValueWriter array(ArrayOf array) {
    return new ArrayWriter(tape, out, array.element().accept(this));
  }

  @Override
  public ValueWriter map(MapOf map) {
    ArrayWriter keys = new ArrayWriter(tape, out, scalar(Scalar.STRING));
    ArrayWriter values = new ArrayWriter(tape, out, map.element().accept(this));
    return new MapWriter(out, keys, values);
  }

  @Override
  public ValueWriter struct(Struct struct) {
    return struct(struct.fields(), struct.fields().size());
  }

  /** The writer of a struct's first {@code count} fields. */
  StructWriter struct(List<Field> fields, int count) {
    List<ValueWriter> writers =
        fields.stream().limit(count).map(field -> field.type().accept(this)).collect(toList());
    return new StructWriter(tape, out, writers, fields.size());
  }

  private ValueWriter inSlot(int width) {
    return new ValueWriter(out, Storage.IN_SLOT, width);
  }
}
