package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.JsonSchemas.ofField;
import static dev.jsonsample.internal.core.define.JsonSchemas.ofText;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a {@code $ref} leads, and the class that it names. */
class JsonSchemaReferencesTest {
  private static final String INT = "{'type':'integer'}";
  private static final String USER = "{'type':'object','properties':{'id':" + INT + "}}";
  private static final String DRAFT_4 = "'$schema':'http://json-schema.org/draft-04/schema#'";
  private static final String TO_USER = "{'$ref':'#/$defs/user'}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "#/definitions/n | 'definitions':{'n':" + INT + "}",
        "#/$defs/a~1b~0c%20d+e | '$defs':{'a/b~c d+e':" + INT + "}",
        "#/$defs/100% [x] | '$defs':{'100% [x]':" + INT + "}",
        "#/x/1 | 'x':[{}," + INT + "]",
        "#n | '$defs':{'default':{'$anchor':'n','type':'integer'}}",
        "#n | 'definitions':{'x':{'$id':'#n','type':'integer'}}",
        "#n | " + DRAFT_4 + ",'definitions':{'x':{'id':'#n','type':'integer'}}",
        "main.json#/x | 'x':" + INT,
        "https://example.com/e#/x | '$id':'https://example.com/e','x':" + INT,
        "n | '$id':'https://example.com/e','$defs':{'x':{'$id':'/n','type':'integer'}}",
        "urn:example:n | '$defs':{'x':{'$id':'urn:example:n','type':'integer'}}",
        "#/x | 'x':{'$id':'in','$ref':'#/y','y':" + INT + "},'y':{'type':'string'}",
        "#/x | 'x':{'$id':'careless','$ref':'#/y'},'y':" + INT,
        "#n | 'examples':[{'$anchor':'n'}],'x':{'$anchor':'n','type':'integer'}",
      })
  void aReferenceResolvesInItsFile(String reference, String rest) {
    assertThat(ofText("{'properties':{'a':{'$ref':'" + reference + "'}}," + rest + "}").ddl())
        .isEqualTo("a BIGINT");
  }

  @ParameterizedTest
  @CsvSource({
    "n.json, schemas/v1/n.json, ''",
    "./lib/../n.json#, schemas/v1/n.json, ''",
    "../n.json, schemas/n.json, ''",
    "common/n.json, schemas/common/n.json, ''",
    "/common/n.json, common/n.json, ''",
    "my%20n.json, schemas/v1/my n.json, ''",
    "n, schemas/v1/n.schema.json, ''",
    "https://example.com/api/n.json, schemas/v1/n.json, ''",
    "https://other.example/geo/n.json, schemas/other.example/geo/n.json, ''",
    "https://other.example/geo/n, schemas/n.json, https://other.example/geo/n",
    "/geo/n, schemas/v1/n.json, https://example.com/geo/n#",
  })
  void aReferenceResolvesToALocalFile(String reference, String file, String id) {
    String main = "{'$id':'https://example.com/api/e','properties':{'a':{'$ref':'%s'}}}";
    JsonSchemas schemas =
        JsonSchemas.named("schemas/v1/e.json")
            .file("schemas/v1/e.json", main.replace("%s", reference))
            .file(file, "{'$id':'" + id + "','type':'integer'}");

    assertThat(schemas.ddl()).isEqualTo("a BIGINT");
    assertThat(schemas.schema().sampleDigests).containsOnlyKeys("schemas/v1/e.json", file);
  }

  @Test
  void theNearestFileWinsAndItsReferencesStartFromIt() {
    assertThat(
            ofField("{'$ref':'lib/b.json'}")
                .file("lib/b.json", "{'type':'string'}")
                .file("schemas/lib/b.json", "{'$ref':'c.json'}")
                .file("schemas/c.json", "{'type':'string'}")
                .file("schemas/lib/c.json", INT)
                .ddl())
        .isEqualTo("a BIGINT");
  }

  @Test
  void aRemoteReferenceSaysWhereToKeepACopy() {
    JsonSchemas schemas =
        ofField("\n {'$ref':'https://example.com/geo/point.json#/x'}")
            .file("schemas/point.json", "{'x':{'description':'Another file of that name.'}}");

    assertThat(schemas.only(Problem.REMOTE_REF))
        .contains("schemas/main.json:2:10 (#/properties/a/$ref)")
        .contains("as schemas/example.com/geo/point.json.");
    assertThat(schemas.file("schemas/example.com/geo/point.json", "{'x':" + INT + "}").ddl())
        .isEqualTo("a BIGINT");
  }

  @ParameterizedTest
  @CsvSource({
    "#/$defs/n, schemas/main.json has nothing at /$defs/n",
    "#n, schemas/main.json has no anchor n",
    "n.json, there is no resource schemas/n.json or n.json",
    "../../n.json, it leads out of the resources"
  })
  void aReferenceToNothingSaysWhy(String reference, String reason) {
    JsonSchemas schemas = ofField("{'$ref':'" + reference + "'}").file("../n.json", INT);

    assertThat(schemas.only(Problem.REF_NOT_FOUND)).contains("(#/properties/a/$ref)", reason);
  }

  @Test
  void aDefinitionThatNoFieldUsesIsNotRead() {
    assertThat(withUser("'a':" + INT, "'x':{'$ref':'https://example.com/x'}").ddl())
        .isEqualTo("a BIGINT");
  }

  @Test
  void theSiblingsOfAReferenceConstrainOnlyFrom2019() {
    String rest =
        "'properties':{'a':{'$ref':'#/user','required':['id'],'properties':{'n':true}}},'user':"
            + USER;

    assertThat(ofText("{" + rest + "}").ddl())
        .isEqualTo("a STRUCT<id: BIGINT NOT NULL, n: STRING>");
    assertThat(ofText("{" + DRAFT_4 + "," + rest + "}").ddl())
        .isEqualTo("a STRUCT<id: BIGINT, n: STRING>");
  }

  @Test
  void aTargetIsOneClassThroughArraysNullAndAliases() {
    String properties =
        String.format(
            "'a':%1$s,'b':{'items':%1$s},'c':{'oneOf':[%1$s,{'type':'null'}]},'d':{'$ref':'#/$defs/owner'},"
                + "'e':{'$ref':'line_item.schema.json'}",
            TO_USER);

    assertThat(
            withUser(properties, "'owner':" + TO_USER)
                .file("line_item.schema.json", USER)
                .classes())
        .isEqualTo("{a=User, b[]=User, c=User, d=User, e=LineItem}");
  }

  @Test
  void aPropertyThatIsReferredToSharesItsClass() {
    assertThat(
            ofText("{'properties':{'home':" + USER + ",'work':{'$ref':'#/properties/home'}}}")
                .classes())
        .isEqualTo("{home=Home, work=Home}");
  }

  @Test
  void narrowingKeepsTheClassAndAddingPropertiesDoesNot() {
    String narrowed = "'a':{'allOf':[" + TO_USER + ",{'required':['id']}]}";
    String extended = "'c':{'allOf':[" + TO_USER + ",{'properties':{'n':true}}]}";
    JsonSchemas all = withUser(narrowed + ",'b':" + TO_USER + "," + extended);

    assertThat(withUser(narrowed).ddl()).isEqualTo("a STRUCT<id: BIGINT NOT NULL>");
    assertThat(all.classes()).isEqualTo("{a=User, b=User}");
    assertThat(all.ddl()).startsWith("a STRUCT<id: BIGINT>, b STRUCT<id: BIGINT>,");
  }

  @ParameterizedTest
  @ValueSource(strings = {"b", "b*"})
  void aHintBelowOneUseHoldsForAll(String use) {
    String card =
        "'card':{'properties':{'n':{'type':'string'},'by':{'oneOf':["
            + TO_USER
            + ","
            + INT
            + "]}}}";
    JsonSchemas schemas =
        withUser("'a':{'$ref':'#/$defs/card'},'b':{'$ref':'#/$defs/card'}", card)
            .hint(use + ".n", "type", "INT")
            .hint(use + ".by", "type", "STRUCT")
            .sample("{'a':{'n':'7','by':{'id':1}}}");
    String type = "STRUCT<n: INT, by: STRUCT<id: BIGINT>>";

    assertThat(schemas.ddl()).isEqualTo("a " + type + ", b " + type);
    assertThat(schemas.classes()).isEqualTo("{a=Card, a.by=User, b=Card, b.by=User}");
  }

  @Test
  void aTypeNameWinsAtItsPath() {
    assertThat(
            withUser("'a':" + TO_USER + ",'b':" + TO_USER)
                .hint("b", "typeName", "Person")
                .classes())
        .isEqualTo("{a=User, b=Person}");
  }

  @Test
  void namesAreLegalAndDistinct() {
    String properties =
        "'a':{'items':{'$ref':'user.json'}},'b':"
            + TO_USER
            + ",'c':{'$ref':'#/$defs/event'},"
            + "'d':{'$ref':'#/$defs/3d'}";

    assertThat(
            withUser(properties, "'event':" + USER, "'3d':" + USER)
                .file("user.json", USER)
                .classes())
        .isEqualTo("{a[]=User_2, b=User, c=Event_2, d=_3d}");
  }

  private static JsonSchemas withUser(String properties, String... definitions) {
    String others = definitions.length == 0 ? "" : "," + String.join(",", definitions);
    return ofText("{'properties':{" + properties + "},'$defs':{'user':" + USER + others + "}}");
  }
}
