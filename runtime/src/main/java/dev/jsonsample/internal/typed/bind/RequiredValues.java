package dev.jsonsample.internal.typed.bind;

import static org.apache.spark.sql.functions.coalesce;
import static org.apache.spark.sql.functions.udf;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.compat.Scala;
import dev.jsonsample.internal.rules.schema.FieldPath;
import dev.jsonsample.internal.rules.schema.MetadataKeys;
import java.util.List;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.catalyst.expressions.Coalesce;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ScalaUDF;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterable;

/** Enforces {@code required} on a source that does not know of it. */
final class RequiredValues {
  private static final String FAILURE = "required_but_null";

  private RequiredValues() {}

  static boolean isRequired(StructField field) {
    Metadata rules = field.metadata();
    return rules.contains(MetadataKeys.REQUIRED) && rules.getBoolean(MetadataKeys.REQUIRED);
  }

  /** The value, as an expression that fails where a query reads it and it is null. */
  static Column guard(Column value, DataType type, FieldPath path) {
    return coalesce(value, udf(new Failure(path.toString()), type).withName(FAILURE).apply());
  }

  /** The value that this expression guards, or null if it is no guard. */
  static @Nullable Expression guardedBy(Expression expression) {
    if (!(expression instanceof Coalesce)) {
      return null;
    }
    // The same as children(), whose return type differs between Scala versions.
    List<?> parts = Scala.toJavaList((Iterable<?>) expression.productElement(0));
    boolean isGuard =
        parts.size() == 2
            && parts.get(1) instanceof ScalaUDF
            && ((ScalaUDF) parts.get(1)).udfName().contains(FAILURE);
    return isGuard ? (Expression) parts.get(0) : null;
  }

  private static final class Failure implements UDF0<Object> {
    private static final long serialVersionUID = 1;

    private final String path;

    Failure(String path) {
      this.path = path;
    }

    @Override
    public Object call() {
      String file = InputFileBlockHolder.getInputFilePath().toString();
      throw new BadRecordException(
          (file.isEmpty() ? "" : file + ": ")
              + path
              + " is required, but is null. Correct the data, or drop required from the hint.");
    }
  }
}
