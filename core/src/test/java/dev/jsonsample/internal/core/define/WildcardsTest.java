package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.csv;
import static dev.jsonsample.internal.core.define.Definitions.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WildcardsTest {
  private static final String NESTED =
      "{'id':1,'ab':1,'a':{'id':1,'xs':[{'id':1,'b':{'id':1}}]},'m':{'k':{'id':1}}}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "**.id | a.id a.xs[].b.id a.xs[].id id m[].id",
        "*.id | a.id",
        "a.**.id | a.id a.xs[].b.id a.xs[].id",
        "**.xs[].* | a.xs[].b a.xs[].id",
        "**[].id | a.xs[].id m[].id",
        "a* | a ab",
        "*a*b* | ab",
        "a.xs.** | a.xs a.xs[].b a.xs[].b.id a.xs[].id",
        "**.**.b | a.xs[].b"
      })
  void matchesKeysAndLevels(String pattern, String paths) {
    Struct record =
        json(NESTED)
            .hints("path = 'm', type = 'MAP'", "path = '" + pattern + "', comment = 'hit'")
            .silent();

    assertThat(SchemaNode.root(record).preOrder())
        .filteredOn(node -> node.field() != null && node.field().comment().equals("hit"))
        .map(node -> node.path().toString())
        .containsExactly(paths.split(" ", -1));
  }

  @Test
  void anExactPathWinsAttributeByAttribute() {
    Struct record =
        json("{'a_at':1,'b_at':'x','c_at':2,'d_at':3,'e_at':'2024-03-01','f_at':true,'g_at':{'n':1}}")
            .hints(
                "path = 'b_at', type = 'STRING'",
                "path = '*_at', type = 'TIMESTAMP', format = 'epochMillis'",
                "path = 'c_at', format = 'epochSeconds'",
                "path = 'd_at', required = true",
                "path = 'e_at', type = 'TIMESTAMP'",
                "path = 'f_at'",
                "path = 'g_at.n', type = 'INT'")
            .silent();

    assertThat(record.fields())
        .map(field -> (field + " " + field.rules().get(FieldRule.FORMAT)).strip())
        .containsExactly(
            "a_at TIMESTAMP epochMillis",
            "b_at STRING",
            "c_at TIMESTAMP epochSeconds",
            "d_at TIMESTAMP NOT NULL epochMillis",
            "e_at TIMESTAMP",
            "f_at BOOLEAN",
            "g_at STRUCT<n: INT>");
  }

  @Test
  void aListedStructIsExactToo() {
    assertThat(
            json("{'s':{'n':1,'m':1},'n':1}")
                .hints("path = '**.n', type = 'INT'", "path = 's', type = 'STRUCT<n: STRING>'")
                .silent())
        .hasToString("STRUCT<n: INT, s: STRUCT<n: STRING>>");
  }

  @Test
  void matchesThePathsThatOtherWildcardsLeave() {
    assertThat(
            json("{'p':{'tags':{'x':{'n':1}},'raw':{'n':'text'}}}")
                .hints(
                    "path = '**.tags[].n', type = 'INT'",
                    "path = '**.n', comment = 'c'",
                    "path = '**.tags', type = 'MAP'",
                    "path = '**.raw', type = 'STRING'")
                .silent())
        .hasToString(
            "STRUCT<p: STRUCT<raw: STRING, tags: MAP<STRING, STRUCT<n: INT COMMENT 'c'>>>>");
  }

  @Test
  void bringsASampleWithinTheLimits() {
    String wide =
        IntStream.range(0, 2_100).mapToObj(i -> "'k" + i + "':1").collect(joining(",", "{", "}"));
    String deep = "{'raw':".repeat(70) + "1" + "}".repeat(70);
    String sample = String.format("{'a':{'byId':%1$s},'b':{'byId':%1$s},'c':%2$s}", wide, deep);

    assertThat(
            json(sample)
                .hints("path = '*.byId', type = 'MAP'", "path = '**.raw', type = 'STRING'")
                .silent())
        .hasToString(
            "STRUCT<a: STRUCT<byId: MAP<STRING, BIGINT>>, b: STRUCT<byId: MAP<STRING, BIGINT>>, c: STRUCT<raw: STRING>>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'*':1,'b':1} | path = '*', type = 'INT' | `*` INT, b BIGINT",
        "{'**':{'a':1},'a':1} | path = '**.a', type = 'INT' | `**` STRUCT<a: INT>, a BIGINT",
        "{'*':{'a':1,'b':1},'c':{'a':1}} | path = '`*`.*', type = 'INT' | `*` STRUCT<a: INT, b: INT>, c STRUCT<a: BIGINT>",
        "{'b':1} | path = '`*`', type = 'INT', add = true; path = '*', comment = 'c' | `*` INT COMMENT 'c', b BIGINT"
      })
  void aPathThatExistsOrIsAddedIsLiteral(String sample, String hints, String columns) {
    Definitions definitions = json(sample).hints(hints.split("; ", -1));

    assertThat(definitions.silent().columnsDdl()).isEqualTo(columns);
  }

  @Test
  void aStarThatIsAddedIsLiteralAndGetsANote() {
    Definitions byHand = Definitions.byHand().hints("path = 'a*', type = 'INT'");
    Definitions added = json("{'b':1}").hints("path = '**.n', type = 'INT', add = true");

    assertThat(byHand.record().columnsDdl()).isEqualTo("`a*` INT");
    assertThat(byHand.only(Problem.WILDCARD_ADDED)).contains("\"a*\"");
    assertThat(added.record().columnsDdl()).isEqualTo("`**` STRUCT<n: INT>, b BIGINT");
    assertThat(added.only(Problem.WILDCARD_ADDED)).contains("\"**.n\"");
  }

  @Test
  void matchesCsvColumns() {
    Struct record =
        csv("id,Start Date,End Date,net.usd,Due Date\n1,3/1/2024,3/2/2024,2,soon\n", true)
            .hints(
                "path = '* Date', type = 'DATE', format = 'M/d/yyyy'",
                "path = '**.*usd', type = 'DECIMAL(9,2)'",
                "path = 'Due Date', type = 'STRING'")
            .silent();

    assertThat(record.columnsDdl())
        .isEqualTo(
            "id BIGINT, `Start Date` DATE, `End Date` DATE, `net.usd` DECIMAL(9,2), `Due Date` STRING");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "path = '**.*_on', type = 'DATE' | A * stays inside one key",
        "path = 'x*', required = true | To match at any level, write **.x*.",
        "path = '`*`', type = 'INT' | The nearest is",
        "path = '**.id', typeName = 'Id' | passes over what holds no struct, such as a.id"
      })
  void noMatchIsAnError(String hint, String advice) {
    assertThat(json(NESTED).hints(hint).only(Problem.HINT_UNMATCHED)).contains(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "path = '**.id', type = 'INT'; path = 'a.i*', type = 'STRING' | gives a.id the type INT",
        "path = '**.b', typeName = 'B'; path = '**[].b', typeName = 'C' | an exact path, which wins over both",
        "path = '**.id', type = 'UUID' | UUID is not a supported type",
        "path = '**..id', type = 'INT' | expected a key"
      })
  void anInvalidWildcardIsReportedOnce(String hints, String reason) {
    assertThat(json(NESTED).hints(hints.split("; ", -1)).only(Problem.INVALID_HINT))
        .contains(reason, "**")
        .hasLineCount(2);
  }

  @Test
  void aMisfitShowsTheExactHintThatWouldWin() {
    String hint = "path = '**.*_at', type = 'TIMESTAMP'";

    assertThat(json("{'a':{'sold_at':'the shop'}}").hints(hint).only(Problem.HINT_CONTRADICTED))
        .contains("sample.json:1:17: a.sold_at", "@Hint(path = \"a.sold_at\", type = \"STRING\")");
    assertThat(csv("sold_at\nthe shop\n", true).hints(hint).only(Problem.HINT_CONTRADICTED))
        .contains("@Hint(path = \"sold_at\", type = \"STRING\")");
  }

  @Test
  void aMalformedSampleIsNotBlamedOnAWildcard() {
    json("{'a':1} {'b' {'c':1}}").hints("path = '**.c', type = 'INT'").only(Problem.MALFORMED_JSON);
  }

  /** With backtracking, neither of these would end. */
  @Test
  void manyStarsDoNotMultiply() {
    String deep = "{'a':".repeat(60) + "1" + "}".repeat(60);
    json(deep)
        .hints("path = '" + "**.a.".repeat(25) + "b', comment = 'c'")
        .only(Problem.HINT_UNMATCHED);
    json("{'" + "a".repeat(200) + "':1}")
        .hints("path = '" + "*a".repeat(50) + "*b', comment = 'c'")
        .only(Problem.HINT_UNMATCHED);
  }
}
