package dev.jsonsample.internal.mapping;

import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import dev.jsonsample.internal.core.json.encode.ItemEncoder;
import dev.jsonsample.internal.core.json.encode.JsonStrings;
import dev.jsonsample.internal.core.json.encode.RecordWalker;
import dev.jsonsample.internal.core.value.NumberPrinter;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.core.write.ValueEncoder;
import dev.jsonsample.internal.core.write.WriteException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Composes a generated class's getters and its {@link ItemEncoder}s into one method handle. As with
 * {@link FieldHandles}, HotSpot compiles it like code written for the class: there is no loop over
 * the fields, no test of their types, and nothing is allocated for the commonest kinds.
 *
 * <p>Each handle is {@code int (int at, Object value, OutputBuffer out)}. It writes at an index of
 * the buffer, and returns the index after its text.
 */
final class EncoderHandles {
  /**
   * The JIT takes about 10 ms for each item that it inlines, and far more once a method grows huge.
   * So a class with more than these, at all depths, is left to the general encoders.
   */
  private static final int MAX_ITEMS = 100;

  /** The JIT must inline all the steps of one handle, so a wider struct gets several. */
  private static final int STEPS_PER_GROUP = 16;

  private static final MethodType STEP =
      methodType(int.class, int.class, Object.class, OutputBuffer.class);

  private static final MethodHandle STRING = find("writeString", ItemEncoder.class);
  private static final MethodHandle BIGINT = find("writeLong", ItemEncoder.class);
  private static final MethodHandle STRUCT =
      find("writeStruct", ItemEncoder.class, MethodHandle.class);
  private static final MethodHandle ARRAY =
      find("writeList", ItemEncoder.class, MethodHandle.class);
  private static final MethodHandle OTHER =
      find("writeOther", ItemEncoder.class, ValueEncoder.class, ValueMapper.class);
  private static final MethodHandle GENERAL =
      find("writeGenerally", ItemEncoder[].class, ValueMapper.class);
  private static final MethodHandle GROUPS = find("writeGroups", MethodHandle[].class);

  private EncoderHandles() {}

  /** The handle that writes an object's members, with no brackets. */
  static MethodHandle of(ItemEncoder[] members, ValueMapper record) {
    return count(members) <= MAX_ITEMS
        ? ofMembers(members, record)
        : insertArguments(GENERAL, 0, members, record);
  }

  private static int count(ItemEncoder[] items) {
    return Arrays.stream(items).mapToInt(item -> 1 + count(item.items)).sum();
  }

  private static MethodHandle ofMembers(ItemEncoder[] members, ValueMapper struct) {
    List<MethodHandle> steps = new ArrayList<>();
    for (ItemEncoder member : members) {
      MethodHandle getter = ((StructMapper) struct).getter(member.index);
      steps.add(filterArguments(ofItem(member, struct.child(member.index)), 1, getter));
    }
    MethodHandle[] groups = FieldHandles.inGroups(steps, STEPS_PER_GROUP, EncoderHandles::inTurn);
    return groups.length == 1 ? groups[0] : GROUPS.bindTo(groups);
  }

  private static MethodHandle ofItem(ItemEncoder item, ValueMapper mapper) {
    switch (item.kind) {
      case STRING:
        return STRING.bindTo(item);
      case BIGINT:
        return BIGINT.bindTo(item);
      case STRUCT:
        return insertArguments(STRUCT, 0, item, ofMembers(item.items, mapper));
      case ARRAY:
        return insertArguments(ARRAY, 0, item, ofItem(item.items[0], mapper.child(0)));
      case OTHER:
        break;
    }
    return insertArguments(OTHER, 0, item, item.value, ValueMappers.list(mapper));
  }

  /** Each step starts at the index that the one before returns. Halving keeps the tree shallow. */
  private static MethodHandle inTurn(List<MethodHandle> steps) {
    int half = steps.size() / 2;
    if (half == 0) {
      return steps.get(0);
    }
    MethodHandle rest = inTurn(steps.subList(half, steps.size()));
    return foldArguments(dropArguments(rest, 1, int.class), inTurn(steps.subList(0, half)));
  }

  private static MethodHandle find(String method, Class<?>... bound) {
    try {
      return MethodHandles.lookup()
          .findStatic(EncoderHandles.class, method, STEP.insertParameterTypes(0, bound));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot find " + method, e);
    }
  }

  // Each kind has a whole method of its own, as the JIT seldom inlines a method into itself.

  static int writeString(ItemEncoder item, int at, @Nullable Object value, OutputBuffer out) {
    if (value == null) {
      return item.writeNull(out, at);
    }
    try {
      return JsonStrings.write((String) value, out, item.writePrefix(out, at));
    } catch (WriteException e) {
      throw item.underKey(e);
    }
  }

  static int writeLong(ItemEncoder item, int at, @Nullable Object value, OutputBuffer out) {
    if (value == null) {
      return item.writeNull(out, at);
    }
    int start = item.writePrefix(out, at);
    return NumberPrinter.printLong((Long) value, out.bytes(), start);
  }

  static int writeStruct(
      ItemEncoder item, MethodHandle members, int at, @Nullable Object value, OutputBuffer out)
      throws Throwable {
    if (value == null) {
      return item.writeNull(out, at);
    }
    int start = item.writePrefix(out, at);
    try {
      return ItemEncoder.enclose(
          '{', '}', out, start, (int) members.invokeExact(start, value, out));
    } catch (WriteException e) {
      throw item.underKey(e);
    }
  }

  static int writeList(
      ItemEncoder item, MethodHandle element, int at, @Nullable Object value, OutputBuffer out)
      throws Throwable {
    if (value == null) {
      return item.writeNull(out, at);
    }
    int start = item.writePrefix(out, at);
    int end = start;
    int position = 0;
    try {
      for (Object each : (List<?>) value) {
        end = (int) element.invokeExact(end, each, out);
        position++;
      }
    } catch (WriteException e) {
      throw item.underKey(e.under(position));
    }
    return ItemEncoder.enclose('[', ']', out, start, end);
  }

  /**
   * A general encoder takes the value as the only element of a list. The encoder is bound as a
   * constant, so that the JIT can inline it and need not allocate that list.
   */
  static int writeOther(
      ItemEncoder item,
      ValueEncoder encoder,
      ValueMapper list,
      int at,
      @Nullable Object value,
      OutputBuffer out) {
    if (value == null) {
      return item.writeNull(out, at);
    }
    out.setSize(item.writePrefix(out, at));
    try {
      encoder.encode(new ObjectValues(new @Nullable Object[] {value}, list), 0, out);
    } catch (WriteException e) {
      throw item.underKey(e);
    }
    return out.size();
  }

  static int writeGenerally(
      ItemEncoder[] members, ValueMapper record, int at, Object value, OutputBuffer out) {
    return RecordWalker.GENERAL.writeMembers(members, ObjectValues.of(value, record), out, at);
  }

  static int writeGroups(MethodHandle[] groups, int at, Object value, OutputBuffer out)
      throws Throwable {
    int end = at;
    for (MethodHandle group : groups) {
      end = (int) group.invokeExact(end, value, out);
    }
    return end;
  }
}
