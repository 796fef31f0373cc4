package dev.jsonsample.internal.spark;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.FileFormat;
import org.apache.spark.sql.execution.datasources.PartitionedFile;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;

/**
 * Calls a member of Spark by name and arguments, for signatures that differ between versions. The
 * lookup is slow, so it belongs where a query or a task is set up, never where rows are read.
 */
public final class SparkInternals {
  private SparkInternals() {}

  /** Calls the public constructor that takes these arguments. */
  public static <T> T construct(Class<T> type, Object... arguments) {
    for (Constructor<?> constructor : type.getConstructors()) {
      if (accepts(constructor, arguments)) {
        return type.cast(run(() -> constructor.newInstance(arguments)));
      }
    }
    throw new UnsupportedSparkException("a constructor of " + type.getName());
  }

  /** Calls the public method of {@code target} that has this name and takes these arguments. */
  public static Object call(Object target, String name, Object... arguments) {
    for (Method method : target.getClass().getMethods()) {
      if (method.getName().equals(name) && accepts(method, arguments)) {
        return run(() -> method.invoke(target, arguments));
      }
    }
    throw new UnsupportedSparkException(target.getClass().getName() + "." + name);
  }

  /** The function with which one of Spark's own formats reads a split. */
  @SuppressWarnings("unchecked") // Every format's method of this name returns this type.
  public static Function1<PartitionedFile, Iterator<InternalRow>> buildReader(
      FileFormat format, Object... arguments) {
    return (Function1<PartitionedFile, Iterator<InternalRow>>)
        call(format, "buildReaderWithPartitionValues", arguments);
  }

  /** The Scala {@code object} with this qualified name. */
  public static Object singleton(String name) {
    try {
      return Class.forName(name + "$").getField("MODULE$").get(null);
    } catch (ReflectiveOperationException e) {
      throw new UnsupportedSparkException(name, e);
    }
  }

  /** A class that only some versions of Spark have. */
  public static Class<?> classNamed(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException e) {
      throw new UnsupportedSparkException(name, e);
    }
  }

  /** Sets a field that the class of {@code target} declares, even a final one. */
  public static void overwrite(Object target, String name, Object value) {
    try {
      Field field = target.getClass().getDeclaredField(name);
      field.setAccessible(true);
      field.set(target, value);
    } catch (ReflectiveOperationException e) {
      throw new UnsupportedSparkException(target.getClass().getName() + "." + name, e);
    }
  }

  private static boolean accepts(Executable member, Object[] arguments) {
    Class<?>[] parameters = member.getParameterTypes();
    if (parameters.length != arguments.length) {
      return false;
    }
    for (int i = 0; i < parameters.length; i++) {
      if (!parameters[i].isPrimitive() && !parameters[i].isInstance(arguments[i])) {
        return false;
      }
    }
    return true;
  }

  private static Object run(ReflectiveCall call) {
    try {
      return call.run();
    } catch (InvocationTargetException e) {
      throw SparkInternals.<RuntimeException>rethrow(e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new UnsupportedSparkException("an accessible member", e);
    }
  }

  /** Scala has no checked exceptions, and callers expect Spark's own, such as AnalysisException. */
  @SuppressWarnings({"unchecked", "NullAway"})
  public static <E extends Throwable> RuntimeException rethrow(@Nullable Throwable cause) throws E {
    throw (E) cause;
  }

  private interface ReflectiveCall {
    Object run() throws ReflectiveOperationException;
  }
}
