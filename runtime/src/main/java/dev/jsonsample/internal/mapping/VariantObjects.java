package dev.jsonsample.internal.mapping;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Makes and reads Spark 4's {@code VariantVal}. It is found by name, as Spark 3.5 lacks it. */
public final class VariantObjects {
  private static final MethodHandle CONSTRUCTOR;
  private static final MethodHandle VALUE;
  private static final MethodHandle METADATA;

  static {
    try {
      Class<?> type = Class.forName("org.apache.spark.unsafe.types.VariantVal");
      MethodHandles.Lookup lookup = MethodHandles.lookup();
      CONSTRUCTOR =
          lookup.findConstructor(type, methodType(void.class, byte[].class, byte[].class));
      VALUE = lookup.findVirtual(type, "getValue", methodType(byte[].class));
      METADATA = lookup.findVirtual(type, "getMetadata", methodType(byte[].class));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("A VARIANT needs Spark 4 on the class path", e);
    }
  }

  private VariantObjects() {}

  /** From the bytes that a row holds: the value's length, the value, and the metadata. */
  static Object ofRowBytes(byte[] row) {
    int end = Integer.BYTES + ByteBuffer.wrap(row).order(ByteOrder.LITTLE_ENDIAN).getInt();
    try {
      return CONSTRUCTOR.invoke(
          Arrays.copyOfRange(row, Integer.BYTES, end), Arrays.copyOfRange(row, end, row.length));
    } catch (Throwable failure) {
      throw StructMapper.unchecked(failure);
    }
  }

  public static byte[] valueOf(Object variant) {
    return call(VALUE, variant);
  }

  public static byte[] metadataOf(Object variant) {
    return call(METADATA, variant);
  }

  private static byte[] call(MethodHandle getter, Object variant) {
    try {
      return (byte[]) getter.invoke(variant);
    } catch (Throwable failure) {
      throw StructMapper.unchecked(failure);
    }
  }
}
