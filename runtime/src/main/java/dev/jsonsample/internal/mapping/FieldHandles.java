package dev.jsonsample.internal.mapping;

import static java.lang.invoke.MethodHandles.collectArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.identity;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodHandles.permuteArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.jsonsample.internal.core.json.decode.Tape;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Composes the method handles that call a generated class's constructor and accessors.
 *
 * <p>One handle serves a group of fields. When a handle has been called often, HotSpot compiles it
 * with all that it was composed of as constants. So the accessors and the mappers of a group are
 * inlined as in code written for the class, and no compiler is needed on the class path. A handle
 * for each field would cost an indirect call for each value.
 */
final class FieldHandles {
  /** Few enough for the JIT to inline, and a divisor of the 64 fields that share a mask. */
  static final int SETTERS_PER_GROUP = 8;

  static final int GETTERS_PER_GROUP = 32;

  /** A method handle has fewer parameters than the widest record's constructor. */
  private static final int MAX_HANDLE_PARAMETERS = 250;

  private static final MethodType GETTER = methodType(Object.class, Object.class);
  private static final MethodType SETTER = methodType(void.class, Object.class, Object.class);
  private static final MethodHandle STORE = MethodHandles.arrayElementSetter(Object[].class);

  private final MethodHandles.Lookup lookup = MethodHandles.lookup();
  private final MethodHandles.Lookup publicLookup = MethodHandles.publicLookup();
  private final GeneratedClass target;
  private final Class<?>[] types;

  FieldHandles(GeneratedClass target) {
    this.target = target;
    this.types = new Class<?>[target.size()];
    Arrays.setAll(types, target::typeOf);
  }

  /** {@code Object ()} for a POJO, and {@code Object (Object[] values)} for a record. */
  MethodHandle constructor() throws ReflectiveOperationException {
    if (!target.isRecord) {
      return publicLookup
          .unreflectConstructor(target.type.getConstructor())
          .asType(methodType(Object.class));
    }
    Constructor<?> canonical = target.type.getConstructor(types);
    MethodType ofArray = methodType(Object.class, Object[].class);
    return types.length > MAX_HANDLE_PARAMETERS
        ? lookup.bind(canonical, "newInstance", ofArray)
        : publicLookup
            .unreflectConstructor(canonical)
            .asSpreader(Object[].class, types.length)
            .asType(ofArray);
  }

  /** For each field, {@code Object (Object source)}. */
  List<MethodHandle> getters() throws ReflectiveOperationException {
    List<MethodHandle> getters = new ArrayList<>();
    for (int field = 0; field < types.length; field++) {
      MethodHandle getter = publicLookup.unreflect(target.type.getMethod(target.getter(field)));
      getters.add(getter.asType(GETTER));
    }
    return getters;
  }

  /**
   * For each group, {@code Object[] (Object source)}. The handle makes the array itself, so the JIT
   * fills it with no type checks and no barriers for the garbage collector.
   */
  static MethodHandle[] intoArrays(List<MethodHandle> getters) {
    return inGroups(getters, GETTERS_PER_GROUP, FieldHandles::intoArray);
  }

  private static MethodHandle intoArray(List<MethodHandle> getters) {
    MethodHandle array = identity(Object[].class).asCollector(Object[].class, getters.size());
    return permuteArguments(
        filterArguments(array, 0, getters.toArray(MethodHandle[]::new)),
        methodType(Object[].class, Object.class),
        new int[getters.size()]);
  }

  /**
   * For each group, {@code void (Object target, Tape tape, int entry, long presentFields)}. The
   * target is a POJO, or the array of a record's values.
   */
  MethodHandle[] setters(List<ValueMapper> mappers) throws ReflectiveOperationException {
    MethodHandle valueOf =
        lookup.findStatic(
            FieldHandles.class,
            "valueOf",
            methodType(
                Object.class, ValueMapper.class, int.class, Tape.class, int.class, long.class));
    List<MethodHandle> steps = new ArrayList<>();
    for (int field = 0; field < types.length; field++) {
      MethodHandle setter =
          target.isRecord
              ? insertArguments(STORE, 1, field)
              : publicLookup.unreflect(target.type.getMethod(target.setter(field), types[field]));
      MethodHandle value = insertArguments(valueOf, 0, mappers.get(field), field);
      steps.add(collectArguments(setter.asType(SETTER), 1, value));
    }
    return inGroups(steps, SETTERS_PER_GROUP, FieldHandles::inTurn);
  }

  static @Nullable Object valueOf(
      ValueMapper mapper, int field, Tape tape, int entry, long presentFields) {
    return (presentFields & 1L << field) == 0
        ? null
        : mapper.read(tape, tape.words()[entry + field]);
  }

  static MethodHandle[] inGroups(
      List<MethodHandle> handles, int size, Function<List<MethodHandle>, MethodHandle> combiner) {
    List<MethodHandle> groups = new ArrayList<>();
    for (int first = 0; first < handles.size(); first += size) {
      groups.add(combiner.apply(handles.subList(first, Math.min(first + size, handles.size()))));
    }
    return groups.toArray(MethodHandle[]::new);
  }

  /** Calls each step with the same arguments. Halving keeps the tree of handles shallow. */
  private static MethodHandle inTurn(List<MethodHandle> steps) {
    int half = steps.size() / 2;
    return half == 0
        ? steps.get(0)
        : foldArguments(inTurn(steps.subList(half, steps.size())), inTurn(steps.subList(0, half)));
  }
}
