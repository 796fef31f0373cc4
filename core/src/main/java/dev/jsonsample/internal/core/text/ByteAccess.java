package dev.jsonsample.internal.core.text;

import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Loads from and stores to byte arrays. The JIT turns each call into one instruction, since it
 * knows the class of a static final field's value.
 *
 * <p>Bounds checks make JSON decoding slower by a tenth or more. So the calls go to {@code
 * sun.misc.Unsafe}, as those of Spark's rows do, wherever the JVM offers it without a warning.
 * Elsewhere they are checked. Unsafe is found by reflection, as the compiler would warn of it too.
 */
final class ByteAccess {
  interface LongLoad {
    long getLong(Object bytes, long offset);
  }

  interface ByteLoad {
    byte getByte(Object bytes, long offset);
  }

  interface LongStore {
    void putLong(Object bytes, long offset, long word);
  }

  interface FieldLoad {
    Object getObject(Object holder, long offset);
  }

  /** This Java warns of Unsafe unless a flag allows it, which Spark's launcher sets. */
  private static final int FIRST_JAVA_THAT_WARNS = 24;

  private static final VarHandle CHECKED_LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** Null where access is checked. */
  static final @Nullable Object UNSAFE = findUnsafe();

  /** What to add to an index to get its offset. */
  static final long BASE;

  static final LongLoad LONG_LOAD;
  static final ByteLoad BYTE_LOAD;
  static final LongStore LONG_STORE;

  /** It needs {@link #UNSAFE}. */
  static final FieldLoad FIELD_LOAD;

  static {
    Object unsafe = UNSAFE;
    if (unsafe == null) {
      BASE = 0;
      LONG_LOAD = (bytes, at) -> (long) CHECKED_LONGS.get((byte[]) bytes, (int) at);
      BYTE_LOAD = (bytes, at) -> ((byte[]) bytes)[(int) at];
      LONG_STORE = (bytes, at, word) -> CHECKED_LONGS.set((byte[]) bytes, (int) at, word);
      FIELD_LOAD =
          (holder, offset) -> {
            throw new UnsupportedOperationException();
          };
    } else {
      try {
        BASE = unsafe.getClass().getField("ARRAY_BYTE_BASE_OFFSET").getInt(null);
        LONG_LOAD = methodReference(unsafe, LongLoad.class);
        BYTE_LOAD = methodReference(unsafe, ByteLoad.class);
        LONG_STORE = methodReference(unsafe, LongStore.class);
        FIELD_LOAD = methodReference(unsafe, FieldLoad.class);
      } catch (Throwable e) {
        throw new LinkageError("Cannot link to sun.misc.Unsafe", e);
      }
    }
  }

  private ByteAccess() {}

  private static @Nullable Object findUnsafe() {
    boolean warns = Runtime.version().feature() >= FIRST_JAVA_THAT_WARNS;
    String policy = System.getProperty("sun.misc.unsafe.memory.access", warns ? "warn" : "allow");
    if (!policy.equals("allow") || !ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)) {
      return null;
    }
    try {
      Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      return instance.get(null);
    } catch (ReflectiveOperationException | RuntimeException unavailable) {
      return null;
    }
  }

  /**
   * What the compiler makes of {@code unsafe::method}, for the interface's one method. A method
   * handle would be simpler, but decoding is a few percent slower with one.
   */
  private static <T> T methodReference(Object unsafe, Class<T> api) throws Throwable {
    Method method = api.getMethods()[0];
    MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
    MethodHandles.Lookup lookup = MethodHandles.lookup();
    return api.cast(
        LambdaMetafactory.metafactory(
                lookup,
                method.getName(),
                MethodType.methodType(api, unsafe.getClass()),
                type,
                lookup.findVirtual(unsafe.getClass(), method.getName(), type),
                type)
            .getTarget()
            .invoke(unsafe));
  }
}
