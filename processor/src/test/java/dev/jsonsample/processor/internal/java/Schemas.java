package dev.jsonsample.processor.internal.java;

import static java.util.stream.Collectors.toMap;

import dev.jsonsample.internal.core.define.schema.SampleSchema;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Builds schemas and models without a sample. */
public final class Schemas {
  private Schemas() {}

  /** A struct of STRING fields, sorted as inference sorts them. */
  public static Struct keys(String... keys) {
    return new Struct(Arrays.stream(keys).sorted().map(k -> field(k, Scalar.STRING)).toList());
  }

  public static Struct struct(Field... fields) {
    return new Struct(List.of(fields));
  }

  public static Field field(String key, Type type) {
    return new Field(key, type);
  }

  /** The model of a POJO called {@code Event}. */
  public static JavaModel model(Struct record) {
    return model(record, Map.of(), Map.of());
  }

  /** The same with hints that name properties and classes, by path. */
  public static JavaModel model(
      Struct record, Map<String, String> names, Map<String, String> typeNames) {
    return new JavaModel("com.example", "Event", schema(record, names, typeNames));
  }

  public static SampleSchema schema(
      Struct record, Map<String, String> names, Map<String, String> typeNames) {
    return new SampleSchema(
        record,
        new Struct(List.of()),
        SampleSchema.Format.JSON,
        new TreeMap<>(),
        byPath(names),
        byPath(typeNames),
        List.of(),
        List.of(),
        List.of(),
        false,
        new TreeMap<>());
  }

  private static Map<FieldPath, String> byPath(Map<String, String> hints) {
    return hints.keySet().stream().collect(toMap(FieldPath::parse, hints::get));
  }
}
