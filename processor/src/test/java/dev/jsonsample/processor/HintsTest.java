package dev.jsonsample.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.processor.Compilations.Outcome;
import java.nio.file.Path;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintsTest {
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
          {'a':[{'b':1}]}               | a[].b   | short                  | a:array<struct<b:smallint>>
          {'a.b':1}                     | `a.b`   | Decimal( 4 , 1 )       | a.b:decimal(4,1)
          {'a':{'x':[1],'y':null}}      | a       | STRING                 | a:string
          {'a':{'x':1,'y':0.5}}         | a       | MAP                    | a:map<string,double>
          {'a':{}}                      | a       | MAP<STRING,INT>        | a:map<string,int>
          {'a':[{'x':{'n':1}}]}         | a       | ARRAY<MAP>             | a:array<map<string,struct<n:bigint>>>
          {'a':null}                    | a       | ARRAY<DATE>            | a:array<date>
          {'a':{'y':1,'other':null}}    | a       | STRUCT<z INT, y: INT>  | a:struct<z:int,y:int>
          """)
  void givesTheType(String sample, String path, String type, String fields) {
    Outcome outcome = javac.hinted(sample, "path = '" + path + "', type = '" + type + "'");
    assertThat(outcome.silent().catalogString()).isEqualTo("struct<" + fields + ">");
  }

  @Test
  void reachesIntoTheValuesOfAMap() {
    Outcome outcome =
        javac.hinted(
            "{'m':{'k':{'at':'2031-05-06','n':1}}}",
            "path = 'm[].at', type = 'DATE'",
            "path = 'm', type = 'MAP'");
    assertThat(outcome.silent().catalogString())
        .isEqualTo("struct<m:map<string,struct<at:date,n:bigint>>>");
  }

  @Test
  void addsFieldsWhereverTheSamplesLeaveRoom() {
    Outcome outcome =
        javac.hinted(
            "{'b':{},'c':null,'d':[],'e':1}",
            "path = 'a.x', type = 'INT', add = true, required = true",
            "path = 'b.x', type = 'INT', add = true",
            "path = 'c[].x', type = 'INT', add = true",
            "path = 'd[].x', type = 'INT', add = true",
            "path = 'e', type = 'INT', add = true");
    assertThat(outcome.silent().catalogString())
        .isEqualTo(
            "struct<a:struct<x:int>,b:struct<x:int>,c:array<struct<x:int>>,"
                + "d:array<struct<x:int>>,e:int>");
  }

  @Test
  void hintsAloneAreASchemaInTheirOwnOrder() {
    String hints =
        Compilations.hints(
            "path = 'z', type = 'BIGINT', required = true",
            "path = 'lines[]', typeName = 'Line'",
            "path = 'lines[].sku', type = 'STRING'");
    assertThat(javac.annotate("@JsonSample(" + hints + ")").silent().schema())
        .extracting(StructType::catalogString, schema -> schema.apply("z").nullable())
        .containsExactly("struct<z:bigint,lines:array<struct<sku:string>>>", false);
  }

  @Test
  void readingRulesTravelAsMetadata() {
    StructType schema =
        javac
            .hinted(
                "{'at':[1700000000000],'cost':['2.50',''],'n':1,'s':{'id':1}}",
                "path = 'at', type = 'ARRAY<TIMESTAMP>', format = 'epochMillis'",
                "path = 'cost[]', type = 'DECIMAL(5,2)'",
                "path = 'n', type = 'INT'",
                "path = 's', type = 'STRUCT<id: INT NOT NULL COMMENT \\'the key\\'>'",
                "path = 's', comment = 'one'",
                "path = 's', required = true")
            .silent()
            .schema();
    assertThat(schema.apply("at").metadata().json())
        .isEqualTo("{\"jsonsample.format\":\"epochMillis\"}");
    assertThat(schema.apply("cost").metadata().json()).isEqualTo("{\"jsonsample.quoted\":true}");
    assertThat(schema.apply("n").metadata().json()).isEqualTo("{}");
    StructField struct = schema.apply("s");
    assertThat(struct.toDDL())
        .isEqualTo("s STRUCT<id: INT COMMENT 'the key'> NOT NULL COMMENT 'one'");
    assertThat(((StructType) struct.dataType()).apply("id").nullable()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "USERID, userId",
    "items.price, items[].price",
    "price, items[].price",
    "data.userId, userId",
    "cpu.load, `cpu.load`",
    "items[].prize, items[].price"
  })
  void anUnmatchedPathSuggestsTheNearest(String written, String meant) {
    String sample = "{'userId':1,'items':[{'price':2}],'cpu.load':3}";
    Outcome outcome = javac.hinted(sample, "path = '" + written + "', required = true");
    assertThat(outcome.only(Problem.HINT_UNMATCHED)).contains(written, "The nearest is " + meant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'plenty'        | type = 'INT'                                | is "plenty", which does not fit the hinted INT
          [1]             | type = 'MAP'                                | is an array
          {'k':1}         | type = 'ARRAY<INT>'                         | is an object
          1700000000000   | type = 'TIMESTAMP'                          | format = "epochMillis"
          1700000000000   | type = 'TIMESTAMP', format = 'epochSeconds' | format = "epochMillis"
          '31/02/2031'    | type = 'DATE', format = 'dd/MM/yyyy'        | DATE (dd/MM/yyyy)
          """)
  void aContradictionCitesTheFirstValue(String value, String attributes, String expected) {
    String sample = "{'v':null}\n{'v':" + value + "}\n{'v':true}";
    assertThat(javac.hinted(sample, "path = 'v', " + attributes).only(Problem.HINT_CONTRADICTED))
        .contains("sample.json:2:6: v ", expected)
        .doesNotContain("sample.json:3");
  }

  @Test
  void requiredIsHeldToEachObjectThatIsPresent() {
    String hint = "path = 'p.id', type = 'INT', required = true";
    javac.hinted("{'p':{'id':1}} {'p':null} {}", hint).silent();
    assertThat(javac.hinted("{'p':{}}\n{'p':{'id':1}}", hint).only(Problem.REQUIRED_MISSING))
        .contains("sample.json:1:6: p.id", "lacks it");
    assertThat(javac.hinted("{'p':{'id':''}}", hint).only(Problem.REQUIRED_MISSING))
        .contains("is null");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          path = ''                                        | its path is empty
          path = 'a[0]'                                    | expected '.' or '[]'
          path = 'n', type = 'UUID'                        | UUID is not a supported type
          path = 'n', type = 'ARRAY<INT'                   | expected '>' at character 10
          path = 'n', type = 'INT INT'                     | expected nothing more
          path = 'n', type = 'DECIMAL(39,0)'               | Spark has no DECIMAL(39,0)
          path = 's', type = 'MAP<INT,INT>'                | always STRING
          path = 's', type = 'STRUCT<k INT, k INT>'        | the field k twice
          path = 'n', format = 'epochMillis'               | a format needs a date or time
          path = 'n', type = 'DATE', format = 'yyyy-bb'    | is no pattern
          path = 'n', type = 'DATE', format = 'yyyy-mm-dd' | the month is M
          path = 'a[]', required = true                    | belong to a field
          path = 'new', add = true                         | needs a type
          path = 'n.k', type = 'INT', add = true           | has no place for it
          path = 'n', typeName = 'Count'                   | typeName names a struct
          path = 'n', name = 'class'                       | class
          path = 's', typeName = '1st'                     | 1st
          path = 'new', type = 'STRUCT', add = true        | no sample shows a field
          path = 'a', type = 'ARRAY<INT>'), @Hint(path = 'a[]', type = 'LONG' | gives a[] the type INT
          path = 's', type = 'MAP'), @Hint(path = 's.k', type = 'INT'         | makes s a MAP
          """)
  void anInvalidHintSaysWhy(String hint, String reason) {
    assertThat(javac.hinted("{'a':[1],'n':1,'s':{'k':1}}", hint).only(Problem.INVALID_HINT))
        .contains(reason);
  }

  @Test
  void eachErrorPointsAtItsOwnHint() {
    Outcome outcome =
        javac.json(
            "{'a':1,'b':1}",
            "hints = {\n@Hint(path = 'a'),\n@Hint(path = 'b', type = 'DATE'),\n@Hint(path = 'c')}");
    assertThat(outcome.compilation().errors())
        .extracting(error -> error.getLineNumber())
        .containsExactly(4L, 5L);
  }
}
