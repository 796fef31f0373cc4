package dev.jsonsample.internal.mapping;

import static java.lang.invoke.MethodType.methodType;

import dev.jsonsample.internal.core.json.decode.Tape;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the POJOs or records of a struct, and takes them apart. It finds their members once, and
 * calls them through method handles, which the JVM compiles to plain calls.
 */
final class StructMapper implements ValueMapper {
  private static final MethodType GETTER = methodType(Object.class, Object.class);
  private static final MethodType SETTER = methodType(void.class, Object.class, Object.class);

  private final boolean isRecord;
  private final ValueMapper[] fields;
  private final MethodHandle[] getters;
  private final MethodHandle[] setters;

  /** No method handle can take the parameters of the widest record. */
  private final Constructor<?> constructor;

  StructMapper(GeneratedClass target, List<ValueMapper> fields) {
    this.isRecord = target.isRecord;
    this.fields = fields.toArray(ValueMapper[]::new);
    this.getters = new MethodHandle[target.size()];
    this.setters = new MethodHandle[isRecord ? 0 : target.size()];
    MethodHandles.Lookup lookup = MethodHandles.publicLookup();
    Class<?>[] types = new Class<?>[target.size()];
    try {
      for (int i = 0; i < types.length; i++) {
        types[i] = target.typeOf(i);
        getters[i] = lookup.unreflect(target.type.getMethod(target.getter(i))).asType(GETTER);
        if (!isRecord) {
          setters[i] =
              lookup.unreflect(target.type.getMethod(target.setter(i), types[i])).asType(SETTER);
        }
      }
      this.constructor = target.type.getConstructor(isRecord ? types : new Class<?>[0]);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot call the accessors of " + target.type.getName(), e);
    }
  }

  @Override
  public ValueMapper child(int index) {
    return fields[index];
  }

  /** It visits only the fields that have a value, by the bits of their masks. */
  @Override
  public Object read(Tape tape, long word) {
    int entry = (int) word;
    try {
      Object target = isRecord ? new Object[fields.length] : constructor.newInstance();
      for (int first = 0; first < fields.length; first += Long.SIZE) {
        long present = tape.presentFields(Tape.masksOf(entry, fields.length, first));
        for (; present != 0; present &= present - 1) {
          int field = first + Long.numberOfTrailingZeros(present);
          Object value = fields[field].read(tape, tape.words()[entry + field]);
          if (isRecord) {
            ((Object[]) target)[field] = value;
          } else {
            setters[field].invokeExact(target, value);
          }
        }
      }
      return isRecord ? constructor.newInstance((Object[]) target) : target;
    } catch (Throwable failure) {
      throw unchecked(failure);
    }
  }

  /** The values of an object's fields, in the schema's order. */
  @Nullable Object[] valuesOf(Object object) {
    @Nullable Object[] values = new Object[getters.length];
    try {
      for (int i = 0; i < values.length; i++) {
        values[i] = (Object) getters[i].invokeExact(object);
      }
    } catch (Throwable failure) {
      throw unchecked(failure);
    }
    return values;
  }

  /** A method handle declares any failure, though the methods behind ours declare none. */
  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error) {
      throw (Error) failure;
    }
    return failure instanceof RuntimeException
        ? (RuntimeException) failure
        : new IllegalStateException(failure);
  }
}
