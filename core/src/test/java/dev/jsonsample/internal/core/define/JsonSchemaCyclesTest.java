package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.JsonSchemas.ofField;
import static dev.jsonsample.internal.core.define.JsonSchemas.ofText;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** References that go round or that multiply. Followed naively, none of these would ever end. */
class JsonSchemaCyclesTest {
  private static final String INT = "{'type':'integer'}";

  @Test
  void aTypeInsideItselfIsTextWithAWarningThatAHintEnds() {
    String tree = "{'properties':{'n':" + INT + ",'children':{'items':{'$ref':'#'}}}}";

    assertThat(ofText(tree).only(Problem.RECURSIVE_TYPE))
        .contains("schemas/main.json:1:1 (#): this type contains itself at children[]");
    assertThat(
            ofText(tree)
                .hint("children[]", "type", "STRING")
                .sample("{'children':[{'n':1}]}")
                .ddl())
        .isEqualTo("n BIGINT, children ARRAY<STRING>");
    assertThat(typeOf(ofText("{'items':{'$ref':'#/x'},'x':" + tree.replace("#", "#/x") + "}")))
        .isEqualTo("n BIGINT, children ARRAY<STRING>");
  }

  @Test
  void filesMayReferToEachOther() {
    JsonSchemas schemas =
        ofField("{'$ref':'b.json'}")
            .file("schemas/b.json", "{'properties':{'back':{'$ref':'main.json'},'n':" + INT + "}}");

    assertThat(typeOf(schemas)).isEqualTo("a STRUCT<back: STRING, n: BIGINT>");
  }

  @Test
  void aCycleIsCutAtItsStructOrElseAtItsArray() {
    String node = "{'properties':{'more':" + to(0) + "}}";

    assertThat(typeOf(numbered(2, i -> i == 0 ? "{'items':" + to(1) + "}" : node)))
        .isEqualTo("a ARRAY<STRUCT<more: ARRAY<STRING>>>");
    assertThat(typeOf(numbered(1, i -> "{'items':" + to(0) + "}"))).isEqualTo("a ARRAY<STRING>");
  }

  @Test
  void twoTypesWithOneBaseAreNoCycle() {
    String base = "{'properties':{'id':" + INT + "}}";
    String extended = "{'allOf':[" + to(2) + "],'properties':{'x':%s}}";

    assertThat(numbered(3, i -> i == 2 ? base : extended.replace("%s", i == 0 ? to(1) : INT)).ddl())
        .isEqualTo("a STRUCT<x: STRUCT<x: BIGINT, id: BIGINT>, id: BIGINT>");
  }

  /** OpenAPI writes inheritance so. Each class has the base's fields, whichever is met first. */
  @Test
  void aBaseMayListTheTypesThatExtendIt() {
    String pet =
        "'pet':{'properties':{'id':" + INT + "},'oneOf':[{'$ref':'#/cat'},{'$ref':'#/dog'}]}";
    String kind = "'%1$s':{'allOf':[{'$ref':'#/pet'}],'properties':{'%1$s':true}}";
    String record = "'properties':{'a':{'$ref':'#/cat'},'b':{'$ref':'#/dog'}}";

    assertThat(
            ofText(
                    String.join(
                        ",",
                        "{" + record,
                        pet,
                        String.format(kind, "cat"),
                        String.format(kind, "dog") + "}"))
                .ddl())
        .isEqualTo(
            "a STRUCT<cat: STRING, id: BIGINT, dog: STRING>, b STRUCT<dog: STRING, id: BIGINT, cat: STRING>");
  }

  @Test
  void referencesThatLeadOnlyToEachOtherTakeAnyValue() {
    assertThat(numbered(2, i -> to(1 - i)).ddl()).isEqualTo("a STRING");
    assertThat(numbered(40, i -> "{'anyOf':[" + each(40, JsonSchemaCyclesTest::to) + "]}").ddl())
        .isEqualTo("a STRING");
  }

  @Test
  void branchesThatMultiplyAreMergedOnce() {
    String twice = "{'allOf':[%s,{'anyOf':[%s,{'properties':{'x':{'minimum':0}}}]}]}";

    assertThat(
            numbered(
                    61,
                    i ->
                        i == 60
                            ? "{'properties':{'x':" + INT + "}}"
                            : twice.replace("%s", to(i + 1)))
                .ddl())
        .isEqualTo("a STRUCT<x: BIGINT>");
  }

  @Test
  void fieldsThatMultiplyAreRefusedUntilAHintCutsThem() {
    JsonSchemas doubling =
        numbered(
            51,
            i -> i == 50 ? INT : "{'properties':{'l':" + to(i + 1) + ",'r':" + to(i + 1) + "}}");

    assertThat(doubling.only(Problem.TOO_MANY_FIELDS))
        .contains("schemas/main.json:1:", "(#/$defs/d4", "most of all in a.");
    assertThat(doubling.hint("a.r.l", "type", "STRING").hint("a.r.r", "type", "STRING").ddl())
        .isEqualTo("a STRUCT<l: STRUCT<l: STRING, r: STRING>, r: STRUCT<l: STRING, r: STRING>>");
  }

  @Test
  void aWildcardCutsTooAndALongDescriptionCountsAtEachUse() {
    String pair = "{'description':'%s','properties':{'l':<next>,'r':<next>}}";
    IntFunction<JsonSchemas> doubling =
        length ->
            numbered(
                51,
                i ->
                    i == 50
                        ? INT
                        : pair.replace("%s", "x".repeat(length)).replace("<next>", to(i + 1)));

    assertThat(doubling.apply(0).hint("**.r", "type", "STRING").ddl())
        .startsWith("a STRUCT<l: STRUCT<l: ")
        .endsWith(", r: STRING>, r: STRING>");
    assertThat(doubling.apply(5000).only(Problem.SCHEMA_TOO_LARGE)).contains("descriptions");
  }

  @Test
  void typesThatAllHoldEachOtherAreRefused() {
    String all = "{'properties':{" + each(30, i -> "'p" + i + "':" + to(i)) + "}}";

    assertThat(numbered(30, i -> all).only(Problem.TOO_MANY_FIELDS)).contains("10,000");
  }

  @Test
  void eachOtherLimitHasItsRefusal() {
    assertThat(numbered(100, i -> "{'items':" + to(i + 1) + "}").only(Problem.TOO_DEEP))
        .contains("(#/$defs/d63)");
    assertThat(
            ofField("{'properties':{" + each(2001, i -> "'p" + i + "':{}") + "}}")
                .only(Problem.TOO_MANY_KEYS))
        .contains("(#/properties/a): a has more than 2,000");
    assertThat(numbered(5000, i -> to(i + 1)).only(Problem.SCHEMA_TOO_LARGE))
        .contains("more than 500 references");
    assertThat(ofText(" ".repeat(32 << 20) + "{}").only(Problem.SCHEMA_TOO_LARGE))
        .contains("32 MB");
  }

  @Test
  void mergingThatWouldTakeTooLongIsRefused() {
    String keys = "{'required':[" + each(5000, i -> "'k" + i + "'") + "]}";

    assertThat(
            numbered(2, i -> i == 1 ? keys : "{'allOf':[" + each(2000, j -> to(1)) + "]}")
                .only(Problem.SCHEMA_TOO_LARGE))
        .contains("steps");
  }

  private static String typeOf(JsonSchemas schemas) {
    assertThat(schemas.only(Problem.RECURSIVE_TYPE)).contains("kept as JSON text");
    return schemas.schema().record.columnsDdl();
  }

  /** A record whose field {@code a} refers to the first of so many definitions. */
  private static JsonSchemas numbered(int count, IntFunction<String> definition) {
    String definitions = each(count, i -> "'d" + i + "':" + definition.apply(i));
    return ofText("{'properties':{'a':" + to(0) + "},'$defs':{" + definitions + "}}");
  }

  private static String to(int definition) {
    return "{'$ref':'#/$defs/d" + definition + "'}";
  }

  private static String each(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(","));
  }
}
