package dev.jsonsample.internal.core.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The Spark SQL type STRUCT: an ordered list of fields with distinct keys. */
public final class Struct extends CompoundType {
  private static final long serialVersionUID = 1;

  @SuppressWarnings("serial") // List.copyOf gives a serializable list.
  private final List<Field> fields;

  public Struct(List<Field> fields) {
    super(fields);
    this.fields = List.copyOf(fields);
  }

  @Override
  public List<Field> fields() {
    return fields;
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.struct(this);
  }

  @Override
  public String ddl() {
    return fields.stream().map(field -> field.ddl(": ")).collect(joining(", ", "STRUCT<", ">"));
  }

  /** The fields as a table's column list, the form that {@code StructType.fromDDL} is given. */
  public String columnsDdl() {
    return fields.stream().map(field -> field.ddl(" ")).collect(joining(", "));
  }
}
