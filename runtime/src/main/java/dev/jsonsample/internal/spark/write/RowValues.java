package dev.jsonsample.internal.spark.write;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.jsonsample.internal.core.json.encode.JsonStrings;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.write.IndexedValues;
import dev.jsonsample.internal.core.write.OutputBuffer;
import dev.jsonsample.internal.mapping.VariantObjects;
import dev.jsonsample.internal.spark.NameMatching;
import dev.jsonsample.internal.spark.VariantColumns;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.jspecify.annotations.Nullable;

/**
 * Shows an encoder one of Spark's rows or arrays, with no copy. There is one instance for each
 * container of the schema, which is pointed at each value in turn. Not thread-safe.
 */
final class RowValues implements IndexedValues {
  private static final int ABSENT = -1;

  /** For a struct, where Spark has each field of the schema. Null for an array. */
  private final int @Nullable [] ordinals;

  private final int storedFields;

  /** For a map's values, its keys. */
  private final @Nullable RowValues keys;

  /** For each field, or for all elements, the view of what it contains. */
  private final @Nullable RowValues[] inner;

  private SpecializedGetters data = InternalRow.empty();

  private RowValues(
      int @Nullable [] ordinals,
      int storedFields,
      @Nullable RowValues keys,
      @Nullable RowValues[] inner) {
    this.ordinals = ordinals;
    this.storedFields = storedFields;
    this.keys = keys;
    this.inner = inner;
  }

  /**
   * The view of rows of one type as records of another. Fields are matched by name, and those that
   * the rows lack are null.
   *
   * @throws IllegalArgumentException if the rows have a field twice, or with another type
   */
  static RowValues of(Struct record, Struct stored) {
    return ofStruct(record, stored, FieldPath.ROOT);
  }

  private static RowValues ofStruct(Type wanted, Type stored, FieldPath path) {
    List<Field> candidates = stored.fields();
    List<String> names = candidates.stream().map(Field::column).collect(toList());
    Map<String, Integer> matches = NameMatching.ordinals((Struct) wanted, names);
    if (matches.isEmpty() && !wanted.fields().isEmpty()) {
      throw mismatch(wanted, stored, path);
    }
    Set<String> seen = new HashSet<>();
    Set<String> repeated = names.stream().filter(name -> !seen.add(name)).collect(toSet());
    int[] ordinals = new int[wanted.fields().size()];
    @Nullable RowValues[] inner = new RowValues[ordinals.length];
    for (int i = 0; i < ordinals.length; i++) {
      Field field = wanted.fields().get(i);
      ordinals[i] = matches.getOrDefault(field.column(), ABSENT);
      if (ordinals[i] != ABSENT) {
        Field match = candidates.get(ordinals[i]);
        FieldPath child = path.child(field.column());
        if (repeated.contains(match.column())) {
          throw new IllegalArgumentException(
              String.format(
                  "Cannot write %s: the struct has two fields of that name, as after a join. Drop one.",
                  child));
        }
        inner[i] = inside(field.type(), match.type(), child);
      }
    }
    return new RowValues(ordinals, candidates.size(), null, inner);
  }

  /** Null for a scalar, and for a column that can only be null. */
  private static @Nullable RowValues inside(Type wanted, Type stored, FieldPath path) {
    if (stored == Scalar.VOID || (!wanted.isContainer() && wanted.equals(stored))) {
      return null;
    }
    if (!wanted.isContainer() || wanted.getClass() != stored.getClass()) {
      throw mismatch(wanted, stored, path);
    }
    Type element = wanted.element();
    if (element == null) {
      return ofStruct(wanted, stored, path);
    }
    RowValues each = inside(element, Objects.requireNonNull(stored.element()), path.element());
    RowValues keys = wanted instanceof MapOf ? ofElements(null, null) : null;
    return ofElements(keys, each);
  }

  private static RowValues ofElements(@Nullable RowValues keys, @Nullable RowValues each) {
    return new RowValues(null, 0, keys, new @Nullable RowValues[] {each});
  }

  private static IllegalArgumentException mismatch(Type wanted, Type stored, FieldPath path) {
    return new IllegalArgumentException(
        String.format(
            "Cannot write %s: it is %s, but %s in the schema. Cast it.",
            path.isRoot() ? "the struct" : path,
            Excerpt.shorten(stored.ddl()),
            Excerpt.shorten(wanted.ddl())));
  }

  RowValues pointTo(SpecializedGetters values) {
    data = values;
    return this;
  }

  private int ordinal(int index) {
    return ordinals == null ? index : ordinals[index];
  }

  private RowValues inner(int index) {
    return Objects.requireNonNull(inner[ordinals == null ? 0 : index]);
  }

  @Override
  public int size() {
    return ((ArrayData) data).numElements();
  }

  @Override
  public boolean isNull(int index) {
    return ordinal(index) == ABSENT || data.isNullAt(ordinal(index));
  }

  @Override
  public boolean getBoolean(int index) {
    return data.getBoolean(ordinal(index));
  }

  @Override
  public byte getByte(int index) {
    return data.getByte(ordinal(index));
  }

  @Override
  public short getShort(int index) {
    return data.getShort(ordinal(index));
  }

  @Override
  public int getInt(int index) {
    return data.getInt(ordinal(index));
  }

  @Override
  public long getLong(int index) {
    return data.getLong(ordinal(index));
  }

  @Override
  public float getFloat(int index) {
    return data.getFloat(ordinal(index));
  }

  @Override
  public double getDouble(int index) {
    return data.getDouble(ordinal(index));
  }

  @Override
  public BigDecimal getDecimal(int index, Decimal type) {
    return data.getDecimal(ordinal(index), type.precision(), type.scale()).toJavaBigDecimal();
  }

  @Override
  public long getDays(int index) {
    return getInt(index);
  }

  @Override
  public long getMicros(int index) {
    return getLong(index);
  }

  @Override
  public void appendText(int index, OutputBuffer out) {
    ByteBuffer text = textAt(index);
    int from = text.arrayOffset() + text.position();
    out.append(text.array(), from, from + text.remaining());
  }

  @Override
  public int writeJsonString(int index, OutputBuffer out, int at) {
    return JsonStrings.write(textAt(index), out, at);
  }

  /** It wraps the string's own array, if that is on the heap. */
  private ByteBuffer textAt(int index) {
    return data.getUTF8String(ordinal(index)).getByteBuffer();
  }

  @Override
  public byte[] getBinary(int index) {
    return data.getBinary(ordinal(index));
  }

  @Override
  public byte[] getVariantValue(int index) {
    return VariantObjects.valueOf(variantAt(index));
  }

  @Override
  public byte[] getVariantMetadata(int index) {
    return VariantObjects.metadataOf(variantAt(index));
  }

  private Object variantAt(int index) {
    return VariantColumns.get(data, ordinal(index));
  }

  @Override
  public IndexedValues getStruct(int index, int fieldCount) {
    RowValues struct = inner(index);
    return struct.pointTo(data.getStruct(ordinal(index), struct.storedFields));
  }

  @Override
  public IndexedValues getArray(int index) {
    return inner(index).pointTo(data.getArray(ordinal(index)));
  }

  @Override
  public IndexedValues getMapKeys(int index) {
    return Objects.requireNonNull(inner(index).keys)
        .pointTo(data.getMap(ordinal(index)).keyArray());
  }

  @Override
  public IndexedValues getMapValues(int index) {
    return inner(index).pointTo(data.getMap(ordinal(index)).valueArray());
  }
}
