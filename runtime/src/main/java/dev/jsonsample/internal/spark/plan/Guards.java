package dev.jsonsample.internal.spark.plan;

import static org.apache.spark.sql.functions.coalesce;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.spark.MethodCalls;
import dev.jsonsample.internal.spark.Scala;
import java.io.Serializable;
import java.util.List;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.expressions.Coalesce;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterable;

/** Enforces {@code required} on a source that does not know of it. */
public final class Guards {
  private static final String FAIL = "requiredButNull";

  private Guards() {}

  /**
   * The value, as an expression that fails where a query reads it and it is null. It is no UDF,
   * because Spark 4 pushes no filter past one.
   */
  public static Column required(Column value, DataType type, FieldPath path) {
    return coalesce(value, MethodCalls.call(new Failure(path), FAIL, value.isNull(), type));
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
            && parts.get(1) instanceof Invoke
            && ((Invoke) parts.get(1)).functionName().equals(FAIL);
    return isGuard ? (Expression) parts.get(0) : null;
  }

  /** Public for the code that Spark generates. */
  public static final class Failure implements Serializable {
    private static final long serialVersionUID = 1;

    private final String path;

    Failure(FieldPath path) {
      this.path = path.toString();
    }

    /** Fails if told to. Without the argument, Spark would take the call for a constant. */
    public @Nullable Object requiredButNull(boolean isNull) {
      if (!isNull) {
        return null;
      }
      String file = InputFileBlockHolder.getInputFilePath().toString();
      throw new BadRecordException(
          (file.isEmpty() ? "" : file + ": ")
              + path
              + " is required, but is null. Correct the data, or drop required from the hint.");
    }

    /** How a query plan shows it. */
    @Override
    public String toString() {
      return path;
    }
  }
}
