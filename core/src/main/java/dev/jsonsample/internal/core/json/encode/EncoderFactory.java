package dev.jsonsample.internal.core.json.encode;

import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.write.ScalarText;
import dev.jsonsample.internal.core.write.ValueEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Builds the tree of {@link ValueEncoder}s that writes JSON records of one schema. */
final class EncoderFactory {
  private final Options options;
  private final boolean writesNulls;

  EncoderFactory(Options options) {
    this.options = options;
    this.writesNulls = !options.flag("ignoreNullFields").orElse(true);
  }

  /** The fields whose columns are {@code unkeyed} are left for the caller to write. */
  StructEncoder struct(Struct struct, Set<String> unkeyed, boolean isPositional) {
    List<ItemEncoder> members = new ArrayList<>();
    List<Field> fields = struct.fields();
    Set<String> keys = new HashSet<>();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (!keys.add(field.key())) {
        throw new IllegalArgumentException(
            "Two columns have the key " + Excerpt.of(field.key()) + ". Drop one of them.");
      }
      if (!unkeyed.contains(field.column())) {
        ValueEncoder value = encoder(field.type(), field.rules(), field.required());
        // A variant reads JSON's null as a value, so SQL's NULL must stay an absent key.
        boolean writesNull = writesNulls && field.type() != Scalar.VARIANT;
        members.add(
            isPositional
                ? ItemEncoder.position(field, i, value)
                : ItemEncoder.member(field, i, value, writesNull));
      }
    }
    return new StructEncoder(fields.size(), members, isPositional);
  }

  private ValueEncoder encoder(Type type, FieldRules rules, boolean required) {
    return type.accept(
        new Type.Visitor<ValueEncoder>() {
          @Override
          public ValueEncoder scalar(Scalar scalar) {
            return scalar == Scalar.VARIANT
                ? VariantEncoder.of(required)
                : scalarEncoder(scalar, rules);
          }

          @Override
          public ValueEncoder decimal(Decimal decimal) {
            return scalarEncoder(decimal, rules);
          }

          @Override
          public ValueEncoder array(ArrayOf array) {
            return new ArrayEncoder(encoder(array.element(), rules, false));
          }

          @Override
          public ValueEncoder map(MapOf map) {
            return new MapEncoder(encoder(map.element(), rules, false));
          }

          @Override
          public ValueEncoder struct(Struct struct) {
            return EncoderFactory.this.struct(struct, Set.of(), /* isPositional= */ false);
          }
        });
  }

  private ValueEncoder scalarEncoder(Type type, FieldRules rules) {
    if (type == Scalar.STRING) {
      return Quoting.STRING;
    }
    ValueEncoder text = ScalarText.of(type, rules, options);
    if (type == Scalar.BOOLEAN) {
      return text;
    }
    if (ScalarText.isNumber(type, rules, options)) {
      if (rules.get(FieldRule.QUOTED)) {
        return Quoting.always(text);
      }
      return type == Scalar.FLOAT || type == Scalar.DOUBLE ? Quoting.ifNotFinite(text) : text;
    }
    return rules.get(FieldRule.BARE) ? Quoting.ifNoNumber(text) : Quoting.always(text);
  }
}
