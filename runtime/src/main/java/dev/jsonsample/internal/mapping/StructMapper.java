package dev.jsonsample.internal.mapping;

import dev.jsonsample.internal.core.json.decode.Tape;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the POJOs or records of a struct, and takes them apart, with its {@link FieldHandles}. */
final class StructMapper implements ValueMapper {
  private final ValueMapper[] fields;
  private final MethodHandle constructor;
  private final boolean isRecord;
  private final MethodHandle[] setters;
  private final List<MethodHandle> getters;
  private final MethodHandle[] groupGetters;

  StructMapper(GeneratedClass target, List<ValueMapper> fields) {
    this.fields = fields.toArray(ValueMapper[]::new);
    this.isRecord = target.isRecord;
    try {
      FieldHandles handles = new FieldHandles(target);
      this.constructor = handles.constructor();
      this.setters = handles.setters(fields);
      this.getters = handles.getters();
      this.groupGetters = FieldHandles.intoArrays(getters);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot call the accessors of " + target.type.getName(), e);
    }
  }

  @Override
  public ValueMapper child(int index) {
    return fields[index];
  }

  /** A POJO is filled by its setters. A record's values wait in an array for its constructor. */
  @Override
  public Object read(Tape tape, long word) {
    int entry = (int) word;
    try {
      Object target = isRecord ? new Object[fields.length] : (Object) constructor.invokeExact();
      for (int group = 0; group < setters.length; group++) {
        int masks = Tape.masksOf(entry, fields.length, group * FieldHandles.SETTERS_PER_GROUP);
        setters[group].invokeExact(target, tape, entry, tape.presentFields(masks));
      }
      return isRecord ? (Object) constructor.invokeExact((Object[]) target) : target;
    } catch (Throwable failure) {
      throw unchecked(failure);
    }
  }

  MethodHandle getter(int field) {
    return getters.get(field);
  }

  /** The values of an object's fields, in the schema's order. */
  @Nullable Object[] valuesOf(Object object) {
    try {
      if (groupGetters.length == 1) {
        return (Object[]) groupGetters[0].invokeExact(object);
      }
      @Nullable Object[] values = new Object[fields.length];
      for (int group = 0; group < groupGetters.length; group++) {
        Object[] some = (Object[]) groupGetters[group].invokeExact(object);
        System.arraycopy(some, 0, values, group * FieldHandles.GETTERS_PER_GROUP, some.length);
      }
      return values;
    } catch (Throwable failure) {
      throw unchecked(failure);
    }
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
