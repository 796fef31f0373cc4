package dev.jsonsample.internal.core.text;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.invoke.VarHandle.AccessMode;
import java.lang.reflect.Field;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * Method handles that load from and store to byte arrays. The JIT turns each into one instruction,
 * since it takes a static final handle for a constant.
 *
 * <p>Bounds checks make JSON decoding slower by a tenth or more. So the handles lead to {@code
 * sun.misc.Unsafe}, as Spark's own rows do, wherever the JVM offers that without a warning.
 * Elsewhere they are the JDK's checked ones. Reflection keeps the compiler from warning too.
 */
final class ByteAccess {
  /** This Java warns of Unsafe unless a flag allows it, which Spark's launcher sets. */
  private static final int FIRST_JAVA_THAT_WARNS = 24;

  private static final @Nullable Object UNSAFE = findUnsafe();

  /** What to add to an index to get the offset that the handles take. */
  static final long BASE;

  /** Takes an array and a {@code long} offset, and gives the little-endian word there. */
  static final MethodHandle GET_LONG;

  static final MethodHandle GET_BYTE;
  static final MethodHandle PUT_LONG;

  static {
    VarHandle longs = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    try {
      BASE = UNSAFE == null ? 0 : UNSAFE.getClass().getField("ARRAY_BYTE_BASE_OFFSET").getInt(null);
      GET_LONG = handle("getLong", longs.toMethodHandle(AccessMode.GET));
      GET_BYTE = handle("getByte", MethodHandles.arrayElementGetter(byte[].class));
      PUT_LONG = handle("putLong", longs.toMethodHandle(AccessMode.SET));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("sun.misc.Unsafe lacks a member", e);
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
   * The method of Unsafe that has this name, or else the checked handle, with one type for both.
   */
  private static MethodHandle handle(String name, MethodHandle checked)
      throws ReflectiveOperationException {
    MethodType type = checked.type().changeParameterType(1, long.class);
    return UNSAFE == null
        ? MethodHandles.explicitCastArguments(checked, type)
        : MethodHandles.lookup()
            .bind(UNSAFE, name, type.changeParameterType(0, Object.class))
            .asType(type);
  }
}
