package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Looks up one field, at any depth of structs, in each record that is put on a {@link Tape}. */
public final class TapeField {
  private final Tape tape;
  private final Type type;

  // For each struct on the way: the index of the next field, and how many fields it has.
  private final int[] indexes;
  private final int[] fieldCounts;

  private long word;

  private TapeField(Tape tape, Type type, int[] indexes, int[] fieldCounts) {
    this.tape = tape;
    this.type = type;
    this.indexes = indexes;
    this.fieldCounts = fieldCounts;
  }

  /**
   * The field that some names lead to, if the tape has it.
   *
   * @param naming whether the names are keys or columns
   */
  public static Optional<TapeField> find(
      Tape tape, List<String> names, Function<Field, String> naming) {
    int[] indexes = new int[names.size()];
    int[] fieldCounts = new int[names.size()];
    Type type = new Struct(tape.fields());
    for (int level = 0; level < indexes.length; level++) {
      List<Field> fields = type.fields();
      int index =
          fields.stream().map(naming).collect(Collectors.toList()).indexOf(names.get(level));
      if (index < 0) {
        return Optional.empty();
      }
      indexes[level] = index;
      fieldCounts[level] = fields.size();
      type = fields.get(index).type();
    }
    return Optional.of(new TapeField(tape, type, indexes, fieldCounts));
  }

  public Type type() {
    return type;
  }

  /** Finds the current record's value. Returns false if it, or a struct around it, is null. */
  public boolean load() {
    long value = Tape.RECORD;
    for (int level = 0; level < indexes.length; level++) {
      int entry = (int) value;
      int index = indexes[level];
      if ((tape.presentFields(Tape.masksOf(entry, fieldCounts[level], index)) & 1L << index) == 0) {
        return false;
      }
      value = tape.words()[entry + index];
    }
    word = value;
    return true;
  }

  /** The value that {@link #load} found. */
  public long word() {
    return word;
  }
}
