package dev.jsonsample.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.processor.Compilations.Outcome;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest {
  private static final String TEMPORAL = "inferTemporal = true";

  private Compilations javac;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    javac = new Compilations(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'b':true,'a':1,'Z':'x'}                     | Z:string,a:bigint,b:boolean
          {'a':1} {'a':2.0}                            | a:double
          {'a':[null,{'x':1},{'y':1e3}]}               | a:array<struct<x:bigint,y:double>>
          {'a':-9223372036854775809}                   | a:decimal(19,0)
          {'a':9223372036854775808} {'a':1}            | a:decimal(20,0)
          {'a':''} {'a':7}                             | a:string
          {'a':{'k':null}} {'a':''}                    | a:string
          {'a':{},'b':[{}]}                            | a:map<string,string>,b:array<map<string,string>>
          {'a':{}} {'a':{'k':1}}                       | a:struct<k:bigint>
          {'':1,'a':1,'a':2}                           | :bigint,a:bigint
          {'a':'2031-05-06','b':'12'}                  | a:string,b:string
          """)
  void infersWithoutAWord(String sample, String fields) {
    assertThat(javac.json(sample).silent().catalogString()).isEqualTo("struct<" + fields + ">");
  }

  @Test
  void infersDatesAndTimesOnRequest() {
    String sample =
        """
        {'d':'2031-05-06','l':'2031-05-06','z':'2031-05-06T07:08:09Z','no':'2031-05-06'}
        {'d':null,'l':'2031-05-06 07:08','z':'2031-05-06T07:08:09.5+01:00','no':'2031-13-01'}
        """;
    assertThat(javac.json(sample, TEMPORAL).silent().catalogString())
        .isEqualTo("struct<d:date,l:timestamp_ntz,no:string,z:timestamp>");
  }

  @Test
  void listsAllThatHasNoTypeInOneWarning() {
    Outcome outcome = javac.json("{'a':null,'b':{'c':[]},'d':[null]}");
    assertThat(outcome.only(Problem.UNTYPED))
        .contains("sample.json:1:6: a is always null", "1:20: b.c[] is in an always empty", "d[]");
    assertThat(outcome.catalogString())
        .isEqualTo("struct<a:string,b:struct<c:array<string>>,d:array<string>>");
  }

  @Test
  void citesBothPlacesOfAConflictAndNothingBelowIt() {
    Outcome outcome = javac.json("{'p':{'v':{'x':null}}}\n{'p':{'v':3}}");
    assertThat(outcome.only(Problem.MIXED_TYPES))
        .contains("sample.json:1:11: p.v is an object here but a number at sample.json:2:11")
        .contains("@Hint(path = \"p.v\", type = \"STRING\")");
    assertThat(outcome.catalogString()).isEqualTo("struct<p:struct<v:string>>");
  }

  @Test
  void keepsTimesWithAndWithoutAZoneAsText() {
    Outcome outcome = javac.json("{'t':['2031-05-06T07:08:09','2031-05-06T07:08:09Z']}", TEMPORAL);
    assertThat(outcome.only(Problem.MIXED_ZONES)).contains("1:29: t[]", "sample.json:1:7");
    assertThat(outcome.catalogString()).isEqualTo("struct<t:array<string>>");
  }

  @Test
  void warnsWhereADoubleRoundsAnInteger() {
    javac.json("{'n':9007199254740992} {'n':0.5}").silent();
    Outcome outcome = javac.json("{'n':-9007199254740993} {'n':0.5}");
    assertThat(outcome.only(Problem.INEXACT_INTEGER)).contains("sample.json:1:6: n");
    assertThat(outcome.catalogString()).isEqualTo("struct<n:double>");
  }

  @Test
  void keepsAnIntegerThatNoTypeHoldsAsText() {
    assertThat(javac.json("{'n':-" + "9".repeat(38) + "}").silent().catalogString())
        .isEqualTo("struct<n:decimal(38,0)>");
    Outcome outcome = javac.json("{'n':0.5} {'n':" + "9".repeat(2000) + "}");
    assertThat(outcome.only(Problem.HUGE_INTEGER)).contains("sample.json:1:16: n");
    assertThat(outcome.catalogString()).isEqualTo("struct<n:string>");
  }

  @Test
  void showsTheMapHintForKeysThatAreData() {
    assertThat(javac.json("{'by \\'day\\'':{'2031-05-06':1}}").only(Problem.DATA_KEYS))
        .contains("\"2031-05-06\"", "@Hint(path = \"`by \\\"day\\\"`\", type = \"MAP\")");
  }

  @Test
  void aMessySampleGivesAFewLines() {
    String sample =
        IntStream.range(0, 300)
            .mapToObj("'k%d':[1,true]"::formatted)
            .collect(joining(",", "{", "}"));
    assertThat(javac.json(sample).only(Problem.MIXED_TYPES))
        .contains("and 290 more")
        .hasLineCount(13);
  }

  @Test
  void aHintSettlesEachWarning() {
    String sample =
        """
        {'a':null,'b':[],'c':1,'d':0.5,'e':{'17':1,'18':2},'f':{'17':1,'18':2},'q':1,'Q':1}
        {'c':'x','d':9007199254740993,'g':'2031-05-06T07:08:09','h':%s,'a_b':1,'aB':1}
        {'g':'2031-05-06T07:08:09Z'}
        """
            .formatted("9".repeat(39));
    assertThat(javac.json(sample, TEMPORAL).messages()).hasSize(8);
    String hints =
        Compilations.hints(
            "path = 'a', type = 'INT'",
            "path = 'b[]', type = 'INT'",
            "path = 'c', type = 'STRING'",
            "path = 'd', type = 'DOUBLE'",
            "path = 'e', type = 'MAP'",
            "path = 'f', type = 'STRUCT'",
            "path = 'g', type = 'TIMESTAMP'",
            "path = 'h', type = 'STRING'",
            "path = 'q', name = 'smallQ'",
            "path = 'a_b', name = 'snake'");
    javac.json(sample, TEMPORAL, hints).silent();
  }

  @Test
  void suppressWarningsSilencesOneTagOrAll() {
    javac.file("s.json", "{\"a\":null,\"b\":[1,true]}");
    javac
        .annotate("@SuppressWarnings('jsonsample:untyped') @JsonSample('s.json')")
        .only(Problem.MIXED_TYPES);
    javac
        .compile(
            """
            @SuppressWarnings("jsonsample")
            class Outer { @dev.jsonsample.JsonSample("s.json") interface InnerSample {} }
            """)
        .silent();
    javac
        .annotate("@SuppressWarnings('jsonsample') @JsonSample('none.json')")
        .only(Problem.SAMPLE_NOT_FOUND);
  }
}
