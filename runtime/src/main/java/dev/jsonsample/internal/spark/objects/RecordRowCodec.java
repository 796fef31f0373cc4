package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.spark.SparkInternals;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.jspecify.annotations.Nullable;
import scala.runtime.AbstractFunction0;

/**
 * Converts between a record and a {@code Row} of its components, on a Spark Connect client and on
 * the server's executors. As a function, it gives Spark 4's {@code Codec}. Spark 3.5 lacks that
 * interface, so this implements it through a proxy.
 */
final class RecordRowCodec extends AbstractFunction0<Object>
    implements InvocationHandler, Serializable {
  private static final long serialVersionUID = 1;

  private final GeneratedClass target;
  private transient volatile @Nullable RecordMembers members;

  RecordRowCodec(GeneratedClass target) {
    this.target = target;
  }

  @Override
  public Object apply() {
    Class<?> codec = SparkInternals.classNamed(AgnosticEncoder.class.getPackageName() + ".Codec");
    return Proxy.newProxyInstance(codec.getClassLoader(), new Class<?>[] {codec}, this);
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    try {
      switch (method.getName()) {
        case "encode":
          return arguments[0] == null ? null : members().toRow(arguments[0]);
        case "decode":
          return arguments[0] == null ? null : members().toRecord((Row) arguments[0]);
        case "equals":
          return proxy == arguments[0];
        default:
          return method.invoke(this, arguments);
      }
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  private RecordMembers members() throws NoSuchMethodException {
    RecordMembers known = members;
    if (known == null) {
      known = new RecordMembers(target);
      members = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return target.type.getName();
  }

  /** The accessors and the canonical constructor. */
  private static final class RecordMembers {
    private final Method[] accessors;
    private final Constructor<?> constructor;

    RecordMembers(GeneratedClass target) throws NoSuchMethodException {
      accessors = new Method[target.size()];
      for (int i = 0; i < accessors.length; i++) {
        accessors[i] = target.type.getMethod(target.getter(i));
      }
      constructor =
          target.type.getConstructor(
              Arrays.stream(accessors).map(Method::getReturnType).toArray(Class<?>[]::new));
    }

    Row toRow(Object record) throws ReflectiveOperationException {
      Object[] values = new Object[accessors.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = accessors[i].invoke(record);
      }
      return RowFactory.create(values);
    }

    Object toRecord(Row row) throws ReflectiveOperationException {
      Object[] values = new Object[accessors.length];
      Arrays.setAll(values, row::get);
      return constructor.newInstance(values);
    }
  }
}
