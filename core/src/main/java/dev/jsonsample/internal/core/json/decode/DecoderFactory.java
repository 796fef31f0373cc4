package dev.jsonsample.internal.core.json.decode;

import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalParser;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds the tree of {@link ValueDecoder}s that decodes JSON records of one schema. */
final class DecoderFactory {

  private final Workspace work;
  private final TimeSettings times;
  private final boolean checksKeyCase;

  /** The types of the full schema, whose structs may have more fields than are decoded. */
  private final Map<FieldPath, Type> schemaTypes = new HashMap<>();

  /** The matcher of each struct that was built. */
  final Map<FieldPath, KeyMatcher> matchers = new HashMap<>();

  DecoderFactory(Workspace work, TimeSettings times, Struct schema, boolean checksKeyCase) {
    this.checksKeyCase = checksKeyCase;
    this.work = work;
    this.times = times;
    SchemaNode.root(schema).preOrder().forEach(node -> schemaTypes.put(node.path(), node.type()));
  }

  /** The fields whose columns are {@code unkeyed} are read from no key. */
  StructDecoder struct(List<Field> fields, Set<String> unkeyed, PathTracker tracker) {
    Map<String, Integer> fieldsByKey = new LinkedHashMap<>();
    List<ValueDecoder> decoders = new ArrayList<>();
    BitSet required = new BitSet();
    for (Field field : fields) {
      String key = field.key();
      if (!unkeyed.contains(field.column())) {
        fieldsByKey.put(key, decoders.size());
        required.set(decoders.size(), field.required());
      }
      decoders.add(decoder(field.type(), field.rules(), tracker.field(key)));
    }
    CaseVariants variants = new CaseVariants(work.in, checksKeyCase ? fieldsByKey : Map.of());
    // The matcher knows the keys of pruned fields too, so it predicts them and never takes one for
    // a variant.
    for (Field field : schemaTypes.getOrDefault(tracker.path(), new Struct(fields)).fields()) {
      fieldsByKey.putIfAbsent(field.key(), Key.UNKNOWN);
    }
    KeyMatcher keys = new KeyMatcher(work.in, fieldsByKey, variants::isVariant);
    matchers.put(tracker.path(), keys);
    return new StructDecoder(work, tracker, keys, variants, decoders, required);
  }

  ValueDecoder decoder(Type type, FieldRules rules, PathTracker tracker) {
    return type.accept(
        new Type.Visitor<ValueDecoder>() {
          @Override
          public ValueDecoder scalar(Scalar scalar) {
            return scalarDecoder(scalar, rules, tracker);
          }

          @Override
          public ValueDecoder decimal(Decimal decimal) {
            return new DecimalDecoder(work, tracker, decimal);
          }

          @Override
          public ValueDecoder array(ArrayOf array) {
            return new ArrayDecoder(
                work, tracker, decoder(array.element(), rules, tracker.element()));
          }

          @Override
          public ValueDecoder map(MapOf map) {
            return new MapDecoder(work, tracker, decoder(map.element(), rules, tracker.mapValue()));
          }

          @Override
          public ValueDecoder struct(Struct struct) {
            return DecoderFactory.this.struct(struct.fields(), Set.of(), tracker);
          }
        });
  }

  private ValueDecoder scalarDecoder(Scalar type, FieldRules rules, PathTracker tracker) {
    boolean quoted = rules.get(FieldRule.QUOTED);
    switch (type) {
      case BOOLEAN:
        return new BooleanDecoder(work, tracker);
      case TINYINT:
        return new IntegerDecoder(work, tracker, quoted, type, Byte.BYTES);
      case SMALLINT:
        return new IntegerDecoder(work, tracker, quoted, type, Short.BYTES);
      case INT:
        return new IntegerDecoder(work, tracker, quoted, type, Integer.BYTES);
      case BIGINT:
        return new IntegerDecoder(work, tracker, quoted, type, Long.BYTES);
      case FLOAT:
      case DOUBLE:
        return new FloatingDecoder(work, tracker, quoted, type);
      case STRING:
        return new StringDecoder(work, tracker, rules.get(FieldRule.SCALARS_ONLY));
      case BINARY:
        return new BinaryDecoder(work, tracker);
      case DATE:
      case TIMESTAMP:
      case TIMESTAMP_NTZ:
        return new TemporalDecoder(work, tracker, type, TemporalParser.of(type, rules, times));
      case VARIANT:
        return new VariantDecoder(work, tracker, rules.get(FieldRule.REQUIRED));
      case VOID:
        return new VoidDecoder(work, tracker);
    }
    throw new AssertionError(type);
  }
}
