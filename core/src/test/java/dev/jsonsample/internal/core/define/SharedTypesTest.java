package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedTypesTest {
  private static final String A = "path = 'a', typeName = 'T'";
  private static final String B = "path = 'b', typeName = 'T'";

  @Test
  void eachPathGetsTheMergedType() {
    Struct record =
        json("{'a':{'n':1,'x':null,'s':{'p':1}},'b':[{'n':0.5,'x':true,'y':'t','s':{'q':1}}]}")
            .hints(A, B)
            .silent();

    String merged = "STRUCT<n: DOUBLE, s: STRUCT<p: BIGINT, q: BIGINT>, x: BOOLEAN, y: STRING>";
    assertThat(record.columnsDdl()).isEqualTo("a " + merged + ", b ARRAY<" + merged + ">");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"null | %s", "{} | %s", "[] | ARRAY<%s>", "[[null]] | ARRAY<ARRAY<%s>>"})
  void aPathThatShowsNoFieldTakesTheOthers(String value, String type) {
    SampleSchema schema = json("{'a':" + value + ",'b':{'id':1}}").hints(A, B).silentSchema();

    assertThat(schema.record.fields().get(0).type())
        .hasToString(type.replace("%s", "STRUCT<id: BIGINT>"));
    assertThat(schema.untypedPaths).isEmpty();
  }

  @Test
  void hintsBelowOnePathApplyToAll() {
    SampleSchema schema =
        json("{'a':{'id':1},'b':{'id':'2','at':1,'m':{'k':1}},'c':{'at':1}}")
            .hints(
                A,
                B,
                "path = 'a.id', type = 'INT', required = true, name = 'key'",
                "path = 'a.m', type = 'MAP'",
                "path = 'a.**.at', type = 'DATE', format = 'epochDays'",
                "path = 'b.note', type = 'STRING', add = true")
            .silentSchema();

    List<Field> fields = schema.record.fields();
    assertThat(fields.get(0).type())
        .isEqualTo(fields.get(1).type())
        .hasToString("STRUCT<at: DATE, id: INT NOT NULL, m: MAP<STRING, BIGINT>, note: STRING>");
    assertThat(fields.get(0).type().fields().get(1).rules().get(FieldRule.QUOTED)).isTrue();
    assertThat(fields.get(2).type()).hasToString("STRUCT<at: BIGINT>");
    assertThat(schema.propertyNames.keySet()).map(Object::toString).containsOnly("a.id", "b.id");
    assertThat(schema.hintedPaths).contains(FieldPath.parse("a.at"), FieldPath.parse("b.at"));
  }

  @Test
  void aListedStructGivesTheWholeClass() {
    assertThat(
            json("{'a':{'x':1,'z':1},'b':null}")
                .hints(A, B + ", type = 'STRUCT<y: DATE, x: INT>'")
                .silent()
                .columnsDdl())
        .isEqualTo("a STRUCT<y: DATE, x: INT>, b STRUCT<y: DATE, x: INT>");
  }

  @Test
  void aNameBelowOnePathJoinsAllToItsClass() {
    SampleSchema schema =
        json("{'a':{'n':1},'b':{'u':{'x':1}},'c':{'y':1}}")
            .hints(A, B, "path = 'a.u', typeName = 'U'", "path = 'c', typeName = 'U'")
            .silentSchema();

    assertThat(schema.record.fields().get(0).type())
        .hasToString("STRUCT<n: BIGINT, u: STRUCT<x: BIGINT, y: BIGINT>>");
    assertThat(pathsNamed("U", schema)).containsOnly("a.u", "b.u", "c");
  }

  @Test
  void anAddedFieldNeedsNoTypeOfItsOwn() {
    assertThat(json("{'b':{'id':1}}").hints(A + ", add = true", B).silent().columnsDdl())
        .isEqualTo("a STRUCT<id: BIGINT>, b STRUCT<id: BIGINT>");
    assertThat(
            Definitions.byHand()
                .hints(
                    "path = 'z', type = 'INT'",
                    B,
                    "path = 'b.y', type = 'INT'",
                    "path = 'a[]', typeName = 'T'",
                    "path = 'a[].x', type = 'DATE'")
                .silent()
                .columnsDdl())
        .isEqualTo("z INT, b STRUCT<y: INT, x: DATE>, a ARRAY<STRUCT<y: INT, x: DATE>>");
  }

  @Test
  void aWildcardPassesOverWhatHoldsNoStruct() {
    SampleSchema schema =
        json("{'a':{'user':{'id':1,'user':null}},'b':{'user':'ann'},'c':{'user':null},'d':{'user':[{'n':1}]},'e':{'user':{'x':1}}}")
            .hints(
                "path = '**.user', typeName = 'User'",
                "path = 'e.user', typeName = 'Other'",
                "path = 'a.user.user', type = 'STRING'")
            .silentSchema();

    assertThat(pathsNamed("User", schema)).containsOnly("a.user", "c.user", "d.user[]");
    assertThat(schema.sharedNames).containsExactly("User");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'made_by':{'id':1},'sort_by':null} | *_by | sort_by",
        "{'up':{'id':1,'up':null}} | **.up | up.up"
      })
  void aNullThatIsUnlikelyToBeTheStructStaysUntyped(String sample, String pattern, String untyped) {
    assertThat(json(sample).hints("path = '" + pattern + "', typeName = 'T'").only(Problem.UNTYPED))
        .contains(untyped + " is always null");
  }

  @Test
  void valuesThatConflictAreCitedInBothPlacesOnce() {
    Definitions definitions = json("{'a':{'v':1},\n'b':{'v':'x'}}").hints(A, B);

    assertThat(definitions.only(Problem.MIXED_TYPES))
        .containsOnlyOnce("sample.json:1:11")
        .containsOnlyOnce("sample.json:2:10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "type = 'INT' | type = 'BIGINT'",
        "name = 'x' | name = 'y'",
        "comment = 'x' | comment = 'y'",
        "type = 'DATE', format = 'epochDays' | format = 'epochMillis'"
      })
  void hintsThatConflictAreBothCited(String one, String other) {
    Definitions definitions =
        json("{'a':{'v':1},'b':{'v':1}}")
            .hints(A, B, "path = 'b.v', " + one, "path = 'a.v', " + other);

    assertThat(definitions.only(Problem.INVALID_HINT))
        .contains("\"a.v\"", "\"b.v\"", "all structs named T");
  }

  @Test
  void anErrorNamesThePathWhereItIs() {
    String sample = "{'a':{'v':1},'b':{'v':true}} {'b':{}}";

    assertThat(
            json(sample).hints(A, B, "path = 'a.v', type = 'INT'").only(Problem.HINT_CONTRADICTED))
        .contains("1:23: b.v is true");
    assertThat(
            json(sample)
                .hints(A, B, "path = 'a.v', type = 'STRING', required = true")
                .only(Problem.REQUIRED_MISSING))
        .contains("b.v is hinted");
    assertThat(
            json("{'a':{'v':1},'b':{'v':1}}")
                .hints(A, B, "path = 'b.vv', type = 'INT'")
                .only(Problem.HINT_UNMATCHED))
        .contains("b.vv", "The nearest is b.v.");
    assertThat(json("{'a':{'v':1},'b':1}").hints(A, B).only(Problem.INVALID_HINT))
        .contains("\"b\"", "typeName names a struct");
  }

  @Test
  void aTypeInsideItselfNamesThePaths() {
    assertThat(
            json("{'a':{'n':1,'boss':{'n':2}}}")
                .hints(A, "path = 'a.boss', typeName = 'T'")
                .only(Problem.TYPE_INSIDE_ITSELF))
        .contains("a.boss (T) is inside a (T)", "@Hint(path = \"a.boss\", type = \"STRING\")");
    assertThat(
            json("{'a':{'u':{'n':1}},'x':{'t':{'n':1}}}")
                .hints(
                    A,
                    "path = 'a.u', typeName = 'U'",
                    "path = 'x', typeName = 'U'",
                    "path = 'x.t', typeName = 'T'")
                .only(Problem.TYPE_INSIDE_ITSELF))
        .contains("x.t (T) is inside x (U)", "a.u (U) is inside a (T)");
  }

  @Test
  void textBelowOnePathEndsTheRecursionAtAll() {
    String sample = "{'a':{'up':{'up':{'n':1}}},'b':{'up':{'up':{'n':1}}}}";

    assertThat(
            json(sample)
                .hints("path = '**.up', typeName = 'T'", "path = 'a.up.up', type = 'STRING'")
                .silent()
                .columnsDdl())
        .isEqualTo("a STRUCT<up: STRUCT<up: STRING>>, b STRUCT<up: STRUCT<up: STRING>>");
  }

  /** Each class holds the next twice, which would make a schema of 2^40 fields. */
  @Test
  void classesThatMultiplyAreRefused() {
    Definitions definitions =
        json(
            IntStream.range(0, 40)
                .mapToObj(i -> "'t" + i + "':{'l':{'n':1},'r':{'n':1}}")
                .collect(joining(",", "{", "}")));
    for (int i = 0; i < 40; i++) {
      definitions.hints(
          "path = 't" + i + "', typeName = 'T" + i + "'",
          "path = 't" + i + ".l', typeName = 'T" + (i + 1) + "'",
          "path = 't" + i + ".r', typeName = 'T" + (i + 1) + "'");
    }

    assertThat(definitions.only(Problem.TOO_MANY_FIELDS)).contains("count at each of its paths");
  }

  @Test
  void classesThatNestTooDeepAreRefused() {
    String deep = "{'d':".repeat(40) + "{'n':1}" + "}".repeat(40);
    Definitions definitions =
        json("{'a':" + deep + ",'b':" + deep + "}")
            .hints(A, "path = 'b" + ".d".repeat(40) + "', typeName = 'T'");

    definitions.only(Problem.TOO_DEEP);
  }

  @Test
  void keepOrderGivesAClassOneOrder() {
    Definitions before = json("{'b':{'y':1}}");
    Struct record =
        json("{'a':{'x':1},'b':{'y':1}}").hints(A, B).baseline(before).keepOrder().record();

    assertThat(record.columnsDdl())
        .isEqualTo("b STRUCT<y: BIGINT, x: BIGINT>, a STRUCT<y: BIGINT, x: BIGINT>");
  }

  @Test
  void keepOrderRefusesAClassThatWouldMoveAField() {
    String sample = "{'a':{'x':1,'y':1},'b':{'y':1}}";
    Definitions definitions = json(sample).hints(A, B).baseline(json(sample)).keepOrder();

    assertThat(definitions.reportedAfterDefining())
        .anyMatch(message -> message.contains("b took the field order"));
  }

  @Test
  void structsFromNoSampleAreMergedToo() {
    Struct user =
        (Struct)
            DdlParser.parse(
                "STRUCT<id: BIGINT NOT NULL, n: BIGINT NOT NULL, v: DATE, made_at: STRING>", 1);
    Struct bot =
        (Struct)
            DdlParser.parse(
                "STRUCT<id: BIGINT NOT NULL, n: DOUBLE, v: BOOLEAN, app: STRING NOT NULL>", 1);
    SchemaSource source =
        new SchemaSource() {
          @Override
          public void infer(SampleSchema schema, HintNode hints, Diagnostics report) {
            schema.record =
                new Struct(
                    List.of(new Field("a", user), new Field("b", user), new Field("c", bot)));
            schema.typeNames.putAll(
                Map.of(
                    FieldPath.parse("a"),
                    "User",
                    FieldPath.parse("b"),
                    "User",
                    FieldPath.parse("c"),
                    "Bot"));
          }

          @Override
          public boolean namesTypes() {
            return true;
          }
        };
    PlainAttributes attributes = new PlainAttributes().add("json", "{}");
    attributes.addHint().set("path", "c").set("typeName", "User");
    attributes.addHint().set("path", "b.*_at").set("type", "TIMESTAMP");
    SampleSchema schema = new SampleSchema(new SampleRequest("", "Event", false, attributes));
    Diagnostics report = new Diagnostics();
    HintNode hints = HintResolver.resolve(schema.request, source, report);
    source.infer(schema, hints, report);
    HintOverlay.apply(hints, schema, report);

    assertThat(report.diagnostics()).isEmpty();
    assertThat(schema.record.fields())
        .map(field -> field.type().ddl())
        .containsOnly(
            "STRUCT<app: STRING, id: BIGINT NOT NULL, made_at: TIMESTAMP, n: DOUBLE, v: STRING>");
    assertThat(pathsNamed("User", schema)).containsOnly("a", "b", "c");
    assertThat(schema.mixedPaths).map(Object::toString).containsOnly("a.v", "b.v", "c.v");
  }

  private static Stream<String> pathsNamed(String name, SampleSchema schema) {
    return schema.typeNames.keySet().stream()
        .filter(path -> name.equals(schema.typeNames.get(path)))
        .map(Object::toString);
  }
}
