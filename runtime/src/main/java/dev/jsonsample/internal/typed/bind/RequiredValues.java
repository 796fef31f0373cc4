package dev.jsonsample.internal.typed.bind;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.udf;

import dev.jsonsample.internal.rules.schema.FieldPath;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.types.DataType;

/** Enforces {@code required} on a source that does not know of it. */
final class RequiredValues {
  private static final String FAILURE = "required_but_null";

  private RequiredValues() {}

  /** The value, as an expression that fails where a query reads it and it is null. */
  static Column guard(Column value, DataType type, FieldPath path) {
    return coalesce(value, udf(new Failure(path.toString()), type).withName(FAILURE).apply());
  }

  private static final class Failure implements UDF0<Object> {
    private static final long serialVersionUID = 1;

    private final String path;

    Failure(String path) {
      this.path = path;
    }

    @Override
    public Object call() {
      throw Misfits.of(
          path, "a value, since it is required", "null", "drop required from its hint");
    }
  }
}
