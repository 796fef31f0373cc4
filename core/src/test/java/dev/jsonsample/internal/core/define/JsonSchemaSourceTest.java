package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.JsonSchemas.named;
import static dev.jsonsample.internal.core.define.JsonSchemas.ofField;
import static dev.jsonsample.internal.core.define.JsonSchemas.ofText;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A JSON Schema with the annotation's other attributes, and the errors in one. */
class JsonSchemaSourceTest {
  private static final String INT = "{'type':'integer'}";
  private static final String RECORD = "{'properties':{'n':" + INT + "},'required':['n']}";
  private static final String LIST = "{'type':'array','items':" + RECORD + "}";
  private static final String MAP = "{'additionalProperties':" + RECORD + "}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        LIST + " | \"\" | [{'n':1}] | n BIGINT NOT NULL",
        "{'oneOf':[" + RECORD + "," + LIST + "]} | \"\" | {'n':1} | n BIGINT NOT NULL",
        "{'prefixItems':[" + INT + ",{'format':'date'}]} | \"\" | [1,null] | _c0 BIGINT, _c1 DATE",
        "{'items':{'items':[" + INT + "]}} | \"\" | [[1],[2]] | _c0 BIGINT",
        "{'properties':{'data':" + LIST + "}} | data | {'data':[{'n':1}]} | n BIGINT NOT NULL",
        RECORD + " | data | {'data':[{'n':1}]} | n BIGINT NOT NULL",
        MAP + " | * | {'k':{'n':1}} | _key STRING, n BIGINT NOT NULL",
        RECORD + " | * | {'k':{'n':1}} | _key STRING, n BIGINT NOT NULL",
        "{'properties':{'m':"
            + MAP
            + "}} | m.* | {'m':{'k':{'n':1}}} | _key STRING, n BIGINT NOT NULL",
      })
  void theRecordIsFoundAsTheReaderFindsIt(String schema, String root, String sample, String ddl) {
    assertThat(ofText(schema).root(root).sample(sample).ddl()).isEqualTo(ddl);
  }

  @Test
  void aRootThatGoesAstrayIsAnError() {
    assertThat(ofField(RECORD).root("a.items").only(Problem.INVALID_ATTRIBUTE))
        .contains("lacks \"items\" there, and has \"n\"");
    assertThat(ofText("{'properties':{'_Key':true}}").root("*").only(Problem.INVALID_ATTRIBUTE))
        .contains("a field _key of their own");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'oneOf':[{'allOf':[<a>,<n>]},{'oneOf':[{'allOf':[<b>,<text>]}]}]}",
        "{'allOf':[{'if':<a>,'then':<n>},{'if':<b>,'then':<text>}]}"
      })
  void onlyLeavesOutTheBranchesOfOtherKinds(String kinds) {
    String schema =
        kinds
            .replace("<a>", "{'properties':{'meta':{'properties':{'kind':{'const':'a'}}}}}")
            .replace("<b>", "{'properties':{'meta':{'properties':{'kind':{'enum':['b','c']}}}}}")
            .replace("<n>", "{'properties':{'n':" + INT + "}}")
            .replace("<text>", "{'properties':{'n':{'type':'string'}}}");
    String sample = "{'meta':{'kind':'a'},'n':1} {'meta':{'kind':'c'},'n':'x'}";

    assertThat(ofText(schema).sample(sample).match("meta.kind", "a").ddl())
        .isEqualTo("meta STRUCT<kind: STRING>, n BIGINT");
    assertThat(ofText(schema).sample(sample).match("meta.kind", "c").ddl()).endsWith("n STRING");
  }

  @Test
  void onlyNeedsAValueThatTheSchemaAllows() {
    assertThat(ofField("{'enum':['x']}").match("a", "y").only(Problem.MATCH_RULED_OUT))
        .contains("no record with a = \"y\". It allows \"x\".");
    String kinds =
        "{'oneOf':[{'properties':{'a':{'const':'x'}}},{'properties':{'a':{'const':'y'}}}]}";
    assertThat(ofText(kinds).match("a", "x").match("a", "Y").only(Problem.MATCH_RULED_OUT))
        .contains("no record with a = \"Y\". It allows \"x\", \"y\".");
    assertThat(ofField("{'enum':['x']}").match("b", "x").only(Problem.MATCH_PATH_UNKNOWN))
        .contains("The nearest is a");
  }

  @Test
  void aPointerPicksOneDefinition() {
    String api = "{'components':{'schemas':{'Order':" + RECORD + "}}}";

    assertThat(named("api.json#/components/schemas/Order").file("api.json", api).ddl())
        .isEqualTo("n BIGINT NOT NULL");
    assertThat(named("api.json#/Order").file("api.json", api).only(Problem.REF_NOT_FOUND))
        .contains("api.json has nothing at /Order");
    assertThat(ofText(api).only(Problem.SCHEMA_NO_RECORD)).contains("add its JSON pointer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        INT,
        "true",
        "false",
        "{'items':" + INT + "}",
        "{'$ref':'#'}",
        "{'properties':{'a':false}}"
      })
  void aSchemaOfNoRecordIsAnError(String schema) {
    assertThat(ofText(schema).only(Problem.SCHEMA_NO_RECORD)).contains("schemas/main.json:1:1 (#)");
  }

  @Test
  void aMapOfRecordsIsToldItsRoot() {
    assertThat(ofText(MAP).only(Problem.SCHEMA_NO_RECORD)).contains("root = \"*\"");
  }

  @Test
  void aFileThatCannotBeReadIsAnError() {
    assertThat(named("x.json").only(Problem.SCHEMA_NOT_FOUND)).contains("x.json", "memory");
    assertThat(named("https://example.com/x.json").only(Problem.INVALID_ATTRIBUTE))
        .contains("never uses the network");
    assertThat(
            ofField("{'$ref':'b.json'}")
                .file("b.json", "{\n'a':1,}")
                .only(Problem.SCHEMA_MALFORMED))
        .contains("b.json:2:7", "expected a key");
    assertThat(ofText(RECORD + " {}").only(Problem.SCHEMA_MALFORMED))
        .contains("the end of the file");
    assertThat(ofText("").only(Problem.SCHEMA_MALFORMED)).contains("schemas/main.json:1:1");
    assertThat(
            ofText("{'$schema':'http://json-schema.org/draft-03/schema#'}")
                .only(Problem.SCHEMA_INVALID))
        .contains("(#/$schema): expected draft 4 or later");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "'string' | ): expected a schema, which is an object or a boolean, but found \"string\"",
        "{'type':['null','int']} | /type/1): expected one of object",
        "{'properties':[]} | /properties): expected an object, but found an array",
        "{'properties':{'a/b':7}} | /properties/a~1b): expected a schema",
        "{'required':'id'} | /required): expected an array",
        "{'required':[1]} | /required/0): expected the name of a property, but found 1",
        "{'oneOf':{}} | /oneOf): expected an array",
        "{'$ref':null} | /$ref): expected a reference",
      })
  void anInvalidKeywordIsCitedByLineAndPointer(String schema, String message) {
    assertThat(ofField("\r\n\n" + schema).only(Problem.SCHEMA_INVALID))
        .contains("schemas/main.json:3:", "(#/properties/a" + message);
  }

  @Test
  void hintsApplyOnTopAndLeaveTheOrder() {
    JsonSchemas schemas =
        ofText(
                "{'properties':{'z':{'type':'string'},'t':{'type':'integer','description':'Sent.'}}}")
            .hint("z", "type", "INT")
            .hint("t", "type", "TIMESTAMP")
            .hint("t", "format", "epochSeconds")
            .sample("{'z':'12','t':1700000000}");
    schemas.attributes.addHint().set("path", "b").set("type", "DATE").set("add", true);

    assertThat(schemas.ddl()).isEqualTo("z INT, t TIMESTAMP COMMENT 'Sent.', b DATE");
    assertThat(ofText(RECORD).hint("m", "type", "INT").only(Problem.HINT_UNMATCHED))
        .contains("The nearest is n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "{'n':1.5} {'n':'x'} | sample.json:2:6: n is 1.5, but the schema has BIGINT.",
        "{'n':null} | n is null, but the schema has BIGINT, which is required.",
        "{} | n is missing from this object",
      })
  void aSampleThatDoesNotFitIsAnError(String records, String message) {
    assertThat(ofText(RECORD).sample("{'n':1}\n" + records).only(Problem.SCHEMA_CONTRADICTED))
        .contains(message)
        .hasLineCount(2);
  }

  @Test
  void aSampleAddsNoFieldAndMustHoldRecords() {
    JsonSchemas schemas = ofText(RECORD).sample("{'n':1,'m':2}");

    assertThat(schemas.only(Problem.KEY_NOT_IN_SCHEMA))
        .contains("sample.json:1:12: the sample has m");
    assertThat(schemas.schema().record.columnsDdl()).isEqualTo("n BIGINT NOT NULL");
    assertThat(ofText(RECORD).sample("[1]").only(Problem.NOT_A_RECORD))
        .contains("an array of values");
    assertThat(ofText(RECORD).sample("{'n':").only(Problem.MALFORMED_JSON))
        .contains("sample.json:1:6");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'type':'boolean'} | TIMESTAMP | a boolean | BOOLEAN",
        RECORD + " | INT | an object | STRUCT<n: BIGINT NOT NULL>",
        INT + " | BINARY | a number | BIGINT",
        "{'type':'string'} | ARRAY<INT> | text | STRING",
      })
  void aWildcardThatNoValueCouldFitIsAnError(String field, String type, String found, String ddl) {
    JsonSchemas schema = ofField(field).hint("a*", "type", type);

    assertThat(schema.only(Problem.HINT_CONTRADICTED))
        .contains("(#/properties/a", "a is " + found + ",", "@Hint(path = \"a\")");
    assertThat(schema.hint("a", "type", "").ddl()).isEqualTo("a " + ddl);
  }

  @Test
  void structsThatShareANameAndDisagreeGiveAWarningWithBothPlaces() {
    JsonSchemas schema =
        ofText("{'properties':{'a':" + RECORD + ",'b':{'properties':{'n':{'type':'string'}}}}}")
            .hint("*", "typeName", "Item");

    assertThat(schema.only(Problem.MIXED_TYPES))
        .contains("b/properties/n/type): b.n is text here but a number", "a/properties/n/type)");
    assertThat(schema.hint("b.n", "type", "STRING").ddl())
        .isEqualTo("a STRUCT<n: STRING>, b STRUCT<n: STRING>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "a[]", "a*"})
  void aUseWithANameOfItsOwnKeepsItsHintsToItself(String path) {
    String schema =
        "{'properties':{'a':{'items':<user>},'b':<user>},"
            + "'$defs':{'user':{'properties':{'plan':{'properties':{'n':{'type':'integer'}}}}}}}";

    assertThat(
            ofText(schema.replace("<user>", "{'$ref':'#/$defs/user'}"))
                .hint("a[].plan", "type", "STRING")
                .hint(path, "typeName", "Admin")
                .ddl())
        .isEqualTo("a ARRAY<STRUCT<plan: STRING>>, b STRUCT<plan: STRUCT<n: BIGINT>>");
  }

  @Test
  void aFirstPathThatIsAlwaysNullTakesItsSharedClass() {
    assertThat(
            ofText("{'properties':{'before':{'type':'null'},'after':" + RECORD + "}}")
                .hint("before", "typeName", "Row")
                .hint("after", "typeName", "Row")
                .ddl())
        .isEqualTo("before STRUCT<n: BIGINT NOT NULL>, after STRUCT<n: BIGINT NOT NULL>");
  }
}
