package dev.jsonsample.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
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
  @CsvSource({"n, name, class", "s, typeName, 1st"})
  void aNameMustBeOneInJava(String path, String attribute, String name) {
    String hint = "path = '%s', %s = '%s'".formatted(path, attribute, name);

    assertThat(javac.hinted("{'n':1,'s':{'k':1}}", hint).only(Problem.INVALID_HINT)).contains(name);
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
