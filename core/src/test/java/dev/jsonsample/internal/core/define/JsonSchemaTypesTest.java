package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.JsonSchemas.ofField;
import static dev.jsonsample.internal.core.define.JsonSchemas.ofText;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The types that the keywords of a JSON Schema give. */
class JsonSchemaTypesTest {
  private static final String INT = "{'type':'integer'}";
  private static final String TEXT = "{'type':'string'}";
  private static final String X =
      "{'type':'object','properties':{'x':" + INT + "},'required':['x']}";
  private static final String Y =
      "{'type':'object','properties':{'y':" + TEXT + "},'required':['y']}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'type':'boolean'} | BOOLEAN",
        "{'type':'integer','format':'int32','minimum':0} | BIGINT",
        "{'type':'number'} | DOUBLE",
        "{'type':['integer','number','null']} | DOUBLE",
        "{'type':'string','format':'uri'} | STRING",
        "{'type':'string','format':'date'} | DATE",
        "{'format':'date-time'} | TIMESTAMP",
        "{'type':'integer','format':'date-time'} | BIGINT",
        "{'type':'string','contentEncoding':'base64'} | BINARY",
        "{'type':'string','media':{'binaryEncoding':'base64'}} | BINARY",
        "{'type':'string','format':'byte'} | BINARY",
        "{'enum':[1,2,null]} | BIGINT",
        "{'enum':[1,2.5]} | DOUBLE",
        "{'const':true} | BOOLEAN",
        "{'type':'number','enum':[1]} | DOUBLE",
        "{'type':'null'} | STRING",
        "true | STRING",
        "{} | STRING",
        "{'type':['object','string','number','array','boolean','null']} | STRING",
        "{'type':'object'} | MAP<STRING, STRING>",
        "{'type':'object','required':['id']} | MAP<STRING, STRING>",
        "{'additionalProperties':" + INT + "} | MAP<STRING, BIGINT>",
        "{'patternProperties':{'^a':" + INT + ",'^b':{'type':'number'}}} | MAP<STRING, DOUBLE>",
        "{'patternProperties':{'^a':"
            + INT
            + "},'additionalProperties':false} | MAP<STRING, BIGINT>",
        "{'patternProperties':{'^a':"
            + INT
            + "},'additionalProperties':true} | MAP<STRING, STRING>",
        "{'type':'array'} | ARRAY<STRING>",
        "{'items':{'items':" + INT + "}} | ARRAY<ARRAY<BIGINT>>",
        "{'items':[" + INT + "," + INT + "],'additionalItems':false} | ARRAY<BIGINT>",
        "{'prefixItems':[" + INT + "],'items':{'type':'number'}} | ARRAY<DOUBLE>",
        "{'properties':{'z':" + INT + ",'gone':false,'b':true}} | STRUCT<z: BIGINT, b: STRING>",
        "{'properties':{'z':" + INT + "},'required':['b']} | STRUCT<z: BIGINT, b: STRING>",
        "{'properties':{'z':{'type':'integer','required':true}}} | STRUCT<z: BIGINT>",
        "{'properties':{'type':"
            + INT
            + ",'$ref':"
            + TEXT
            + "}} | STRUCT<type: BIGINT, `$ref`: STRING>",
      })
  void keywordsGiveAType(String schema, String type) {
    assertThat(ofField(schema).ddl()).isEqualTo("a " + type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'allOf':[" + X + "," + Y + "]} | STRUCT<x: BIGINT NOT NULL, y: STRING NOT NULL>",
        "{'oneOf':[" + X + "," + Y + "]} | STRUCT<x: BIGINT, y: STRING>",
        "{'anyOf':["
            + X
            + ",{'allOf':["
            + X
            + ","
            + Y
            + "]}]} | STRUCT<x: BIGINT NOT NULL, y: STRING>",
        "{'oneOf':[" + X + ",{'type':'null'},false]} | STRUCT<x: BIGINT NOT NULL>",
        "{'oneOf':[" + X + ",{}]} | STRING",
        "{'oneOf':[" + X + ",{'additionalProperties':false}]} | STRUCT<x: BIGINT>",
        "{'allOf':[{'type':'number'}," + INT + "]} | BIGINT",
        "{'allOf':[{'type':['string','null'],'format':'date'}," + TEXT + "]} | DATE",
        "{'allOf':[{'type':['integer','null']},{'type':'null'}]} | BIGINT",
        "{'anyOf':[{'format':'date'},{'format':'date-time'}]} | STRING",
        "{'anyOf':[{'format':'date'},{'const':''}]} | STRING",
        "{'anyOf':[{'type':'array','items':" + INT + "},{'type':'array'}]} | ARRAY<STRING>",
        "{'properties':{'x':" + INT + "},'anyOf':[{'required':['x']},{}]} | STRUCT<x: BIGINT>",
        "{'if':" + X + ",'then':" + Y + "} | STRUCT<x: BIGINT, y: STRING>",
        "{'if':{'minProperties':2},'then':" + X + ",'else':" + X + "} | STRUCT<x: BIGINT NOT NULL>",
        "{'allOf':["
            + X
            + "],'dependentSchemas':{'x':"
            + Y
            + "}} | STRUCT<x: BIGINT NOT NULL, y: STRING>",
        "{'dependencies':{'x':['z'],'z':" + Y + "}} | STRUCT<y: STRING>",
        "{'allOf':[" + X + "],'not':" + Y + "} | STRUCT<x: BIGINT NOT NULL>",
      })
  void combinedSchemasAreMerged(String schema, String type) {
    assertThat(ofField(schema).ddl()).isEqualTo("a " + type);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        INT + " | true",
        "{'enum':[1]} | true",
        "{'allOf':[{'type':['integer','null']}," + INT + "]} | true",
        "{'type':['integer','null']} | false",
        "{'enum':[1,null]} | false",
        "{'type':'integer','nullable':true} | false",
        "{'allOf':[" + INT + "],'x-nullable':true} | false",
        "{'oneOf':[" + INT + ",{'type':'null'}]} | false",
        "{'properties':{'x':true}} | false",
        "{} | false",
      })
  void requiredHoldsUnlessTheTypeAllowsNull(String schema, boolean required) {
    SampleSchema defined = ofText("{'required':['a'],'properties':{'a':" + schema + "}}").schema();

    assertThat(defined.record.fields().get(0).required()).isEqualTo(required);
  }

  /** Each of these takes the sample, which a narrower type would refuse. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "'if':{'required':['k']},'then':%s",
        "'oneOf':[%s,{'required':['n']}]",
        "'dependentSchemas':{'k':%s}"
      })
  void oneBranchDoesNotNarrowWhatHoldsInAll(String keywords) {
    String branch =
        "{'properties':{'n':" + INT + ",'d':{'format':'date'},'o':{'required':['x']},'t':false}}";
    String always =
        "'n':{'type':['number','null']},'d':"
            + TEXT
            + ",'o':{'properties':{'x':"
            + INT
            + "}},'t':{}";

    assertThat(
            ofText(
                    "{'required':['n'],'properties':{"
                        + always
                        + "},"
                        + keywords.replace("%s", branch)
                        + "}")
                .sample("{'n':null,'d':'soon','o':{},'t':1} {'n':1.5}")
                .ddl())
        .isEqualTo("n DOUBLE, d STRING, o STRUCT<x: BIGINT>, t STRING");
  }

  @Test
  void aPayloadThatDependsOnATagHasTheFieldsOfEachKind() {
    String when = "{'if':{'properties':{'kind':{'const':'%s'}}},'then':{'properties':{'data':%s}}}";
    String kinds = String.format(when + "," + when, "x", X, "y", Y);

    assertThat(ofText("{'properties':{'kind':" + TEXT + "},'allOf':[" + kinds + "]}").ddl())
        .isEqualTo("kind STRING, data STRUCT<x: BIGINT, y: STRING>");
  }

  @Test
  void aDescriptionIsTheComment() {
    String defs = "'$defs':{'n':{'type':'integer','description':'A count.'}}";
    String own = "{'$ref':'#/$defs/n','description':' Of */ <b>lines</b>. '}";

    assertThat(
            ofText("{'properties':{'a':{'$ref':'#/$defs/n'},'b':" + own + "}," + defs + "}").ddl())
        .isEqualTo("a BIGINT COMMENT 'A count.', b BIGINT COMMENT 'Of */ <b>lines</b>.'");
  }

  @Test
  void severalJsonTypesAreTextWithAWarningThatAHintEnds() {
    String either = "{'oneOf':[" + X + ",\n" + TEXT + "]}";

    assertThat(ofField(either).only(Problem.MIXED_TYPES))
        .contains("(#/properties/a/oneOf/0/type): a is an object here but text at")
        .contains("schemas/main.json:2:9 (#/properties/a/oneOf/1/type)");
    assertThat(ofField(either).schema().mixedPaths).containsExactly(FieldPath.parse("a"));
    assertThat(ofField(either).hint("a", "type", "STRING").ddl()).isEqualTo("a STRING");
    assertThat(ofField(either).hint("a", "type", "STRUCT").ddl())
        .isEqualTo("a STRUCT<x: BIGINT NOT NULL>");
  }

  @Test
  void aBranchThatIsAMapMayHaveAnyPropertyOfAnother() {
    String map = "{'additionalProperties':{'type':'number'}}";
    String patterned = "{'patternProperties':{'^y':" + TEXT + "}}";

    assertThat(ofField("{'oneOf':[" + X + "," + map + "]}").schema().record.columnsDdl())
        .isEqualTo("a STRUCT<x: DOUBLE>");
    assertThat(ofField("{'oneOf':[" + X + "," + patterned + "]}").schema().record.columnsDdl())
        .isEqualTo("a STRUCT<x: BIGINT>");
  }

  @Test
  void keysBesideThePropertiesGetANoteAndAHintKeepsThem() {
    String open = "{'properties':{'x':" + INT + "},'additionalProperties':{'type':'number'}}";

    assertThat(ofField(open).only(Problem.SCHEMA_OTHER_KEYS)).contains("(#/properties/a): a may");
    assertThat(ofField(open).hint("a", "type", "MAP").ddl()).isEqualTo("a MAP<STRING, DOUBLE>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFileMayStartWithAByteOrderMark(String charset) {
    byte[] text = ("\uFEFF" + X.replace('\'', '"')).getBytes(Charset.forName(charset));

    assertThat(JsonSchemas.named("/x.json").file("x.json", text).ddl())
        .isEqualTo("x BIGINT NOT NULL");
  }
}
