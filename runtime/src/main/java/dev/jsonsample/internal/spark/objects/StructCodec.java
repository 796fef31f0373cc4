package dev.jsonsample.internal.spark.objects;

import dev.jsonsample.internal.mapping.GeneratedClass;
import dev.jsonsample.internal.spark.CallTarget;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.jspecify.annotations.Nullable;

/** The codec of a STRUCT, as a generated POJO or record. It is public for Spark's code to call. */
public final class StructCodec extends CallTarget implements ValueCodec {
  private static final long serialVersionUID = 1;

  /** Each task has its own copy of a codec, but all share the class's compiled mapper. */
  private static final ClassValue<AtomicReference<@Nullable RowMapper>> MAPPERS =
      new ClassValue<>() {
        @Override
        protected AtomicReference<@Nullable RowMapper> computeValue(Class<?> type) {
          return new AtomicReference<>();
        }
      };

  final GeneratedClass target;
  final ValueCodec[] fields;

  /** It has no state, so threads may race to set it. */
  private transient @Nullable RowMapper mapper;

  StructCodec(GeneratedClass target, ValueCodec[] fields) {
    super(target.type, target.type.getName());
    this.target = target;
    this.fields = fields;
  }

  /** The object of a row that has exactly the struct's fields, in their order. */
  public Object fromRow(InternalRow row) {
    return mapper().toObject(row, fields);
  }

  @Override
  public Object read(SpecializedGetters input, int ordinal) {
    return fromRow(input.getStruct(ordinal, fields.length));
  }

  @Override
  public Object write(Object value) {
    return new GenericInternalRow(mapper().toFields(value, fields));
  }

  /** Compiles on first use, so a struct that is always null costs nothing. */
  private RowMapper mapper() {
    RowMapper known = mapper;
    if (known == null) {
      AtomicReference<@Nullable RowMapper> shared = MAPPERS.get(target.type);
      synchronized (shared) {
        known = shared.get();
        if (known == null) {
          known = new RowMapperSource(target).compile();
          shared.set(known);
        }
      }
      mapper = known;
    }
    return known;
  }
}
