package dev.jsonsample.internal.spark.plan;

import static org.apache.spark.sql.functions.coalesce;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.spark.CallTarget;
import dev.jsonsample.internal.spark.MethodCalls;
import java.util.List;
import org.apache.spark.rdd.InputFileBlockHolder;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.catalyst.expressions.Coalesce;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.IsNull;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.objects.Invoke;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * The Catalyst expressions that binding puts around a stored value, as in Parquet, to check it.
 * Each is {@code coalesce(value, call)}, where the call is to a class of ours. No query of a user's
 * can look like that, so {@link GuardPushdown} knows what it may change. A UDF would not do: Spark
 * 4 pushes no filter past one.
 */
public final class Guards {
  private static final String METHOD = "ifNull";

  private Guards() {}

  /** The value, as an expression that fails where a query reads it and it is null. */
  public static Column required(Column value, DataType type, FieldPath path) {
    return coalesce(value, MethodCalls.call(new Required(path), METHOD, type, value.isNull()));
  }

  /** The converted value of a stored field. The optimizer takes this marker off again. */
  public static Column marked(Column converted, DataType type, Column stored) {
    return coalesce(converted, MethodCalls.call(Marker.CONVERTED, METHOD, type, stored.isNull()));
  }

  /** The file that the task is reading and a colon, to start a message. Empty if there is none. */
  public static String currentFile() {
    String file = InputFileBlockHolder.getInputFilePath().toString();
    return file.isEmpty() ? "" : file + ": ";
  }

  /** The value that this expression requires, or null if it is no such guard. */
  static @Nullable Expression requiredBy(Expression expression) {
    return valueIn(expression, Required.class);
  }

  /** The value that this expression marks, or null if it is no marker. */
  static @Nullable Expression markedBy(Expression expression) {
    return valueIn(expression, Marker.class);
  }

  /**
   * The stored value that this call of a guard or marker is about, or null if it is no such call.
   */
  static @Nullable Expression subjectOf(Expression call) {
    if (!calls(call, Required.class) && !calls(call, Marker.class)) {
      return null;
    }
    Expression test = Expressions.childrenOf(call).get(1);
    return test instanceof IsNull ? ((IsNull) test).child() : null;
  }

  private static @Nullable Expression valueIn(Expression expression, Class<?> target) {
    if (!(expression instanceof Coalesce)) {
      return null;
    }
    List<Expression> parts = Expressions.childrenOf(expression);
    return parts.size() == 2 && calls(parts.get(1), target) ? parts.get(0) : null;
  }

  private static boolean calls(Expression expression, Class<?> target) {
    Expression object = expression instanceof Invoke ? ((Invoke) expression).targetObject() : null;
    return object instanceof Literal && target.isInstance(((Literal) object).value());
  }

  /** Public for the code that Spark generates. */
  public enum Marker {
    CONVERTED;

    /** Without the argument, Spark would take the call for a constant and drop it. */
    public @Nullable Object ifNull(boolean isNull) {
      return null;
    }
  }

  /** Public for the code that Spark generates. */
  public static final class Required extends CallTarget {
    private static final long serialVersionUID = 1;

    private final FieldPath path;

    Required(FieldPath path) {
      super(path, "required " + path);
      this.path = path;
    }

    /** Fails if told to. Without the argument, Spark would take the call for a constant. */
    public @Nullable Object ifNull(boolean isNull) {
      if (!isNull) {
        return null;
      }
      throw new BadRecordException(
          currentFile()
              + path
              + " is required, but is null. Correct the data, or drop required from the hint.");
    }
  }
}
