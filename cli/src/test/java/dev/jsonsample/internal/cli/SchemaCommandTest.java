package dev.jsonsample.internal.cli;

import static dev.jsonsample.internal.cli.Run.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SchemaCommandTest {
  @Test
  void printsDdlForAllTheRecords() {
    Run run = Run.piping(json("{'b': 1, 'a': {'x y': [true]}}", "{'b': 2.5, 'c': 'z'}"), "schema");

    assertThat(run.result()).isEqualTo("a STRUCT<`x y`: ARRAY<BOOLEAN>>, b DOUBLE, c STRING");
    assertThat(run.err).isEmpty();
  }

  @Test
  void takesTheAttributesOfAJsonSampleAsFlags() {
    String data =
        json("{'d': [{'k': 'a', 'on': '2024-03-01'}, {'k': 'b', 'n': 1}, {'k': 'c', 'm': 1}]}");

    assertThat(
            Run.piping(data, "schema", "--root=d", "--only=k=a", "--only=k=b", "--infer-temporal")
                .result())
        .isEqualTo("k STRING, n BIGINT, on DATE");
  }

  @Test
  void takesTheAttributesOfACsvSampleAsFlags() {
    String data = "1|'a|b'\nN/A|'it\\'s'\n";
    List<String> flags =
        List.of("--delimiter=|", "--quote='", "--escape=\\", "--no-header", "--null-value=N/A");

    assertThat(Run.piping(data, "schema", flags).result()).isEqualTo("_c0 BIGINT, _c1 STRING");
  }

  @Test
  void appliesHints() {
    String data =
        json("{'a=b': 1, 'at': 1718000000123, 'm': {'x': 1}, 'u': {'sent_on': '2024-03-01'}}");
    List<String> hints =
        List.of(
            "--hint=`a=b`=DECIMAL(10,2);required",
            "--hint=at=TIMESTAMP;format=epochMillis",
            "--hint=m=MAP",
            "--hint=**.*_on=DATE",
            "--hint=z=INT;add");

    Run run = Run.piping(data, "schema", hints);

    assertThat(run.result())
        .isEqualTo(
            "`a=b` DECIMAL(10,2) NOT NULL, at TIMESTAMP, m MAP<STRING, BIGINT>, u STRUCT<sent_on: DATE>, z INT");
    assertThat(run.err).contains("DDL cannot say how at is written", "--format json");
  }

  @Test
  void theTreeShowsPresenceNullsAndHints() {
    String data =
        json(
            "{'at': 1718000000123, 'day': '31/12/2024', 'items': [{'n': '1'}, {'n': '2', 'x': null}]}",
            "{'at': 1718000000124, 'day': null, 'zip': '01234'}",
            "{'at': 1718000000125, 'day': '01/02/2024', 'items': []}");

    assertThat(Run.piping(data, "schema", "--format=tree").result().lines())
        .containsExactly(
            "3 records",
            "",
            "FIELD  TYPE           PRESENT  NULL  NOTE",
            "at     BIGINT            100%        could be TIMESTAMP",
            "day    STRING            100%   33%  could be DATE",
            "items  ARRAY<STRUCT>      67%",
            "  n    STRING            100%        could be BIGINT",
            "  x    STRING             50%   50%  never has a value",
            "zip    STRING             33%",
            "",
            "Hints worth adding:",
            "  --hint 'at=TIMESTAMP;format=epochMillis'",
            "  --hint 'day=DATE;format=d/M/yyyy'",
            "  --hint 'items[].n=BIGINT'");
  }

  @Test
  void theTreeOffersBothReadingsOfAnAmbiguousDate() {
    assertThat(
            Run.piping("day,n\n01/02/2024,1\n03/04/2024,2\n", "schema", "--format=tree").result())
        .endsWith("--hint 'day=DATE;format=M/d/yyyy'  or  --hint 'day=DATE;format=d/M/yyyy'");
  }

  @Test
  void theTreeNeverRoundsToAllOrNone() {
    String data = json("{'usual': 1}").repeat(999) + json("{'rare': 1}");

    assertThat(Run.piping(data, "schema", "--format=tree").result())
        .containsPattern("rare +BIGINT +<1%")
        .containsPattern("usual +BIGINT +>99%");
  }

  @Test
  void theHintsOfTheTreeCanBePasted() {
    String data = json("{'it\\u0027s': '2024-03-01', 'a.b': {'1001': 1, '1002': 2}, 'x;y': '1.5'}");
    String tree = Run.piping(data, "schema", "--format=tree").result();
    List<String> flags = Run.shellWords(tree.substring(tree.indexOf("--hint")));

    Run hinted = Run.piping(data, "schema", flags);

    assertThat(hinted.result()).isEqualTo("`a.b` MAP<STRING, BIGINT>, `it's` DATE, `x;y` DOUBLE");
  }

  @Test
  void warnsAsTheCompilerDoesButOfFlags() {
    Run run = Run.piping(json("{'type': 'a', 'v': 1}", "{'type': 'b', 'v': {'x': 1}}"), "schema");

    assertThat(run.result()).isEqualTo("type STRING, v STRING");
    assertThat(run.err)
        .startsWith("warning: [jsonsample:mixed-types] <stdin>:1:20: v is a number here")
        .contains("--hint v=STRING", "--only type=a; --only type=b")
        .doesNotContain("@", "annotation");
  }
}
