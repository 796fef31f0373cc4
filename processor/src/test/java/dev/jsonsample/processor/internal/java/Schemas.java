package dev.jsonsample.processor.internal.java;

import static java.util.stream.Collectors.toMap;

import dev.jsonsample.internal.core.define.AttributeValues;
import dev.jsonsample.internal.core.define.SampleRequest;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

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
    return new JavaModel(schema(record, names, typeNames));
  }

  public static SampleSchema schema(
      Struct record, Map<String, String> names, Map<String, String> typeNames) {
    return schema(request("com.example", "Event"), record, names, typeNames);
  }

  static SampleSchema schema(
      SampleRequest request,
      Struct record,
      Map<String, String> names,
      Map<String, String> typeNames) {
    SampleSchema schema = new SampleSchema(request);
    schema.record = record;
    schema.propertyNames.putAll(byPath(names));
    schema.typeNames.putAll(byPath(typeNames));
    return schema;
  }

  static SampleRequest request(String packageName, String name, String... flags) {
    return new SampleRequest(
        packageName, name, List.of(flags).contains("csv"), new Defaults(List.of(flags)));
  }

  /** An annotation that sets only these boolean attributes. */
  private record Defaults(List<String> flags) implements AttributeValues {
    @Override
    public String string(String name) {
      return "";
    }

    @Override
    public int number(String name) {
      return 0;
    }

    @Override
    public boolean flag(String name) {
      return flags.contains(name);
    }

    @Override
    public List<String> strings(String name) {
      return List.of();
    }

    @Override
    public AttributeValues annotation(String name) {
      return this;
    }

    @Override
    public List<AttributeValues> annotations(String name) {
      return List.of();
    }
  }

  private static Map<FieldPath, String> byPath(Map<String, String> hints) {
    return hints.keySet().stream().collect(toMap(FieldPath::parse, hints::get));
  }
}
