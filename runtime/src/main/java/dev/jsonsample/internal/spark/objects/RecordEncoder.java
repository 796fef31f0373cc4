package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.spark.SparkInternals;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.expressions.Expression;

/**
 * The agnostic encoder of a record on Spark 4, which rebuilds an encoder from that form for {@code
 * joinWith}, typed columns and aggregations. Spark has none for Java records, but lets one supply
 * its own expressions. Spark 3.5 lacks those interfaces, so this implements them through a proxy.
 */
final class RecordEncoder implements InvocationHandler, Serializable {
  private static final long serialVersionUID = 1;

  private final AgnosticEncoder<?> description;
  private final StructExpressions expressions;

  private RecordEncoder(AgnosticEncoder<?> description, StructExpressions expressions) {
    this.description = description;
    this.expressions = expressions;
  }

  /** An encoder with the class and the schema of {@code description}, and these expressions. */
  static AgnosticEncoder<?> of(AgnosticEncoder<?> description, StructExpressions expressions) {
    String encoders = AgnosticEncoder.class.getPackageName();
    Class<?>[] interfaces = {
      SparkInternals.classNamed(encoders + ".AgnosticExpressionPathEncoder"),
      // By this one, select(column.typed()) knows to spread the struct over the Dataset's columns.
      SparkInternals.classNamed(encoders + ".AgnosticEncoders$StructEncoder")
    };
    return (AgnosticEncoder<?>)
        Proxy.newProxyInstance(
            RecordEncoder.class.getClassLoader(),
            interfaces,
            new RecordEncoder(description, expressions));
  }

  @Override
  public Object invoke(Object proxy, Method method, Object[] arguments)
      throws ReflectiveOperationException {
    switch (method.getName()) {
      case "toCatalyst":
        return expressions.serializer((Expression) arguments[0]);
      case "fromCatalyst":
        return expressions.deserializer((Expression) arguments[0]);
      case "equals":
        return proxy == arguments[0];
      default:
        return method.invoke(description, arguments);
    }
  }
}
