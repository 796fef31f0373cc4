package dev.jsonsample.processor.internal.java;

import static dev.jsonsample.processor.WarmJavac.javac;
import static dev.jsonsample.processor.internal.java.Schemas.field;
import static dev.jsonsample.processor.internal.java.Schemas.keys;
import static dev.jsonsample.processor.internal.java.Schemas.model;
import static dev.jsonsample.processor.internal.java.Schemas.request;
import static dev.jsonsample.processor.internal.java.Schemas.schema;
import static dev.jsonsample.processor.internal.java.Schemas.struct;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.jsonsample.internal.core.define.SampleRequest;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the keys and the size, the generated source is ASCII and compiles with no warning. */
@Tag("javac")
class CompiledSourcesTest {
  private static final List<String> HIDING_KEYS =
      List.of(
          ("java org dev com event event_schema structs columns list map string object long override"
                  + " serializable suppress_warnings instant path column dataset encoder shape place"
                  + " property definition field container pojos values other class yield var record"
                  + " typed expr name to_string struct_type")
              .split(" "));

  @Test
  void keysMayHideAnyNameThatTheCodeUses() {
    List<Field> fields = new ArrayList<>();
    Struct everyType =
        new Struct(
            Scalar.declarable().stream()
                .filter(scalar -> scalar != Scalar.VARIANT) // These tests have Spark 3.5.
                .map(scalar -> field(scalar.name(), new MapOf(new ArrayOf(scalar))))
                .toList());
    HIDING_KEYS.forEach(key -> fields.add(field(key, keys(HIDING_KEYS.toArray(String[]::new)))));
    fields.add(field("types", everyType));

    assertCompilesCleanly(model(new Struct(fields)));
  }

  @Test
  void keysMayBeAnyNameThatARecordHasOrUses() {
    String members =
        "generated javax of that copy builder build to_builder clone finalize get_class hash_code"
            + " notify notify_all wait equals describe_record hash_of same_values read_only_copy_of"
            + " write_replace read_resolve big_decimal";
    List<String> keys = Stream.concat(HIDING_KEYS.stream(), Stream.of(members.split(" "))).toList();
    // With decimals in a list or a map, a record has each of its optional members.
    Type decimals = new MapOf(new ArrayOf(new Decimal(9, 2)));
    List<Field> fields = new ArrayList<>(keys.stream().map(key -> field(key, keys("a"))).toList());
    fields.add(field("inner", new Struct(keys.stream().map(key -> field(key, decimals)).toList())));
    fields.addAll(
        List.of(
            field("decimals", decimals),
            field("time", Scalar.TIMESTAMP),
            field("text", Scalar.STRING)));

    assertBothCompile("com.example", "Event", new Struct(fields));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Shape", "Property", "Column", "List", "Path", "Definition", "Generated", "Größe"})
  void thePojoMayShareItsNameWithALibraryClass(String name) {
    Struct record = struct(field("dev", keys("dev")), field("java", new ArrayOf(keys("org"))));

    assertBothCompile("", name, record);
  }

  @Test
  void textStaysInsideLiteralsAndComments() {
    List<Field> fields =
        Stream.of(
                "*/ int x; /*",
                "\\u002a/",
                "\\",
                "\"",
                "\n@deprecated",
                "{@link Missing}",
                "}",
                "<b>&nbsp",
                "$L$N$>",
                "`*/` `\\u002a/` `}` `@see` ` ` `",
                "*\n/ {\n@link x}",
                "\0\u007f\u0085\ud800",
                "\\é",
                "\n".repeat(5_000),
                "鍵".repeat(30_000))
            .map(text -> new Field(text, keys(text), FieldRules.NONE.with(FieldRule.COMMENT, text)))
            .toList();

    assertBothCompile("com.example", "Event", new Struct(fields));
  }

  @Test
  void wideAndDeepSchemasCompile() {
    Type structs = Scalar.STRING;
    Type arrays = keys("leaf");
    for (int level = 1; level < 64; level++) {
      structs = struct(field("a_fairly_long_key_at_level_" + level, structs));
      arrays = new ArrayOf(arrays);
    }
    FieldRules rules =
        FieldRules.NONE.with(FieldRule.REQUIRED, true).with(FieldRule.COMMENT, "A note.");
    Struct wide = wide(2_000, i -> new Field("key_" + i, new ArrayOf(Scalar.DATE), rules));

    assertCompilesCleanly(model(struct(field("wide", wide))));
    assertBothCompile(
        "com.example", "Event", struct(field("arrays", arrays), field("structs", structs)));
  }

  private static Struct wide(int width, IntFunction<Field> field) {
    return new Struct(IntStream.range(0, width).mapToObj(field).toList());
  }

  private static void assertBothCompile(String packageName, String name, Struct record) {
    for (SampleRequest request :
        List.of(request(packageName, name), request(packageName, name, "records"))) {
      assertCompilesCleanly(new JavaModel(schema(request, record, Map.of(), Map.of())));
    }
  }

  private static void assertCompilesCleanly(JavaModel model) {
    String release = model.hasRecords() ? "16" : "11";
    Map<String, String> sources =
        Emitters.sources(
            model, new Emitters.Markers(/* generated= */ true, /* nullUnmarked= */ false));
    Compilation compilation =
        javac()
            .withOptions(
                "--release", release, "-proc:none", "-Xlint:all,-path", "-Xdoclint:all,-missing")
            .compile(
                sources.entrySet().stream()
                    .map(
                        source ->
                            JavaFileObjects.forSourceString(source.getKey(), source.getValue()))
                    .toList());

    assertThat(compilation.diagnostics().stream().map(d -> d.getMessage(null)).limit(5)).isEmpty();
    assertThat(sources.values()).allMatch(text -> text.chars().allMatch(c -> c < 0x7f));
  }
}
