package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.internal.java.Schemas.field;
import static dev.jsonsample.processor.internal.java.Schemas.keys;
import static dev.jsonsample.processor.internal.java.Schemas.request;
import static dev.jsonsample.processor.internal.java.Schemas.schema;
import static dev.jsonsample.processor.internal.java.Schemas.struct;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.jsonsample.internal.core.define.SampleRequest;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.processor.WarmJavac;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectStreamClass;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles classes for random schemas and odd keys, and runs their JSON methods. */
@Tag("javac")
class JsonMethodsTest {
  @ParameterizedTest
  @CsvSource({"1, inferTemporal", "2, records", "3, inferTemporal", "4, records"})
  void randomObjectsReadBackEqual(long seed, String flag) throws Exception {
    RandomObjects random = new RandomObjects(seed);
    Struct record = random.struct(70, 3);
    Class<?> type = compile(request("com.example", "Event", flag), record);
    List<Object> objects = new ArrayList<>();
    StringJoiner lines = new StringJoiner("\n");

    for (int i = 0; i < 200; i++) {
      Object object = random.value(record, type);
      String json = toJson(object);
      assertThat(fromJson(type, json)).as(json).isEqualTo(object);
      objects.add(object);
      lines.add(json);
    }

    InputStream input = new ByteArrayInputStream(lines.toString().getBytes(UTF_8));
    Stream<?> read = (Stream<?>) type.getMethod("readJson", InputStream.class).invoke(null, input);
    assertThat(read.toList()).isEqualTo(objects);
  }

  /** The first needs several groups of handles. No handle takes the widest one's parameters. */
  @ParameterizedTest
  @ValueSource(ints = {20, 254})
  void aWideRecordReadsBackEqual(int fields) throws Exception {
    RandomObjects random = new RandomObjects(6);
    Struct record = random.struct(fields, 1);
    Class<?> type = compile(request("com.example", "Event", "records"), record);
    Object object = random.value(record, type);

    assertThat(fromJson(type, toJson(object))).isEqualTo(object);
  }

  @ParameterizedTest
  @ValueSource(strings = {"inferTemporal", "records"})
  void keysMayBeAnyNameThatTheMethodsUse(String flag) throws Exception {
    List<String> names =
        List.of(
            "com event_schema event_shape file from_json input input_stream json json_mapping read_json stream to_json zone zone_id"
                .split(" "));
    Struct record = new Struct(names.stream().map(key -> field(key, keys("a"))).toList());
    Class<?> type = compile(request("com.example", "Event", flag), record);
    String json = "{\"" + String.join("\":{},\"", names) + "\":{}}";

    assertThat(toJson(fromJson(type, json))).isEqualTo(json);
    assertThat(type.getMethods())
        .extracting(Method::getName)
        .contains(flag.equals("records") ? "toJson_" : "getToJson");
  }

  @Test
  void withNoPackageOnlyAKeyThatHidesTheSchemaClassCostsTheMethods() throws Exception {
    assertThat(toJson(fromJson(compile(request("", "Event"), keys("a")), "{}"))).isEqualTo("{}");
    assertThat(compile(request("", "Event"), struct(field("event_schema", keys("a")))).getMethods())
        .extracting(Method::getName)
        .contains("getEventSchema")
        .doesNotContain("toJson");
  }

  /** A CSV type's POJO has no JSON methods, and leaves its serial version to Java. */
  @Test
  void theMethodsLeaveTheSerialVersionAsItWas() throws Exception {
    Struct record = new RandomObjects(5).struct(40, 2);
    Class<?> with = compile(request("com.example", "Event"), record);
    Class<?> without = compile(request("com.example", "Event", "csv"), record);

    assertThat(without.getDeclaredFields()).hasSize(40);
    assertThat(ObjectStreamClass.lookup(with).getSerialVersionUID())
        .isEqualTo(ObjectStreamClass.lookup(without).getSerialVersionUID());
  }

  private static Object fromJson(Class<?> type, String json) throws Exception {
    return type.getMethod("fromJson", String.class).invoke(null, json);
  }

  private static String toJson(Object object) throws Exception {
    return (String) object.getClass().getMethod("toJson").invoke(object);
  }

  private static Class<?> compile(SampleRequest request, Struct record) throws Exception {
    JavaModel model = new JavaModel(schema(request, record, Map.of(), Map.of()));
    List<JavaFileObject> files = new ArrayList<>();
    Emitters.sources(model, new Emitters.Markers(/* generated= */ false, /* nullUnmarked= */ false))
        .forEach((name, text) -> files.add(JavaFileObjects.forSourceString(name, text)));
    Compilation compilation = WarmJavac.javac().withOptions("-proc:none").compile(files);
    assertThat(compilation.errors()).isEmpty();
    return new ClassLoader(JsonMethodsTest.class.getClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        JavaFileObject file =
            compilation
                .generatedFile(StandardLocation.CLASS_OUTPUT, name.replace('.', '/') + ".class")
                .orElseThrow(() -> new ClassNotFoundException(name));
        try (InputStream in = file.openInputStream()) {
          byte[] bytes = in.readAllBytes();
          return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
          throw new ClassNotFoundException(name, e);
        }
      }
    }.loadClass(request.qualifiedName());
  }
}
