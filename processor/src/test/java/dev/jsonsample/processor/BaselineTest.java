package dev.jsonsample.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.processor.Compilations.Outcome;
import java.nio.file.Path;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  private static final String BASELINE = "baseline = 'base.json'";
  private static final String CURRENT = "META-INF/jsonsample/test.Event.schema.json";

  private Compilations javac;

  @BeforeEach
  void setUp(@TempDir Path folder) {
    javac = new Compilations(folder);
  }

  @Test
  void theSchemaFileIsSparksOwnAndServesAsItsBaseline() {
    String ddl =
        "a BOOLEAN NOT NULL, b BYTE, c SHORT, d INT, e LONG, f FLOAT, g DOUBLE, h DECIMAL(9,2),"
            + " i BINARY, j DATE, k TIMESTAMP, l TIMESTAMP_NTZ, m MAP<STRING,ARRAY<STRING>>";
    String hints = Compilations.hints("path = 's', type = 'STRUCT<" + ddl + ">'");
    Outcome outcome = javac.json("{'s':null}", hints);
    String written = outcome.schemaJson("test.Event");
    assertThat(written).isEqualTo(outcome.schema().json());
    assertThat(((StructType) outcome.schema().apply("s").dataType()).toDDL())
        .isEqualTo(StructType.fromDDL(ddl).toDDL());
    javac.file("base.json", written).json("{'s':null}", hints, BASELINE).silent();
  }

  @Test
  void listsEachBreakingChangeAndHowToAcceptIt() {
    commit("gone INT, id LONG, m MAP<STRING,STRING>, rows ARRAY<STRUCT<n: LONG>>");
    String hints =
        Compilations.hints("path = 'id', required = true", "path = 'key', required = true");
    Outcome outcome =
        javac.json("{'id':1,'key':1,'m':{'k':1},'rows':[{'n':0.5}]}", hints, BASELINE);
    assertThat(outcome.only(Problem.BASELINE_BROKEN))
        .contains(
            "gone was removed",
            "id became required",
            "key was added as a required field",
            "m changed from MAP<STRING, STRING> to STRUCT<k: BIGINT>",
            "rows[].n changed from BIGINT to DOUBLE",
            CURRENT + " over base.json");
  }

  @Test
  void anAddedOrRelaxedFieldIsANote() {
    commit("z LONG NOT NULL, p STRUCT<a: LONG>");
    assertThat(javac.json("{'p':{'a':1,'b':2},'z':1}", BASELINE).only(Problem.BASELINE_EXTENDED))
        .contains("p.b was added", "z became optional");
  }

  @Test
  void takesMembersInAnyOrder() {
    String sorted =
        "{'fields':[{'metadata':{'name':{}},'name':'a','nullable':true,"
            + "'type':{'containsNull':true,'elementType':'long','type':'array'}}],'type':'struct'}";
    javac.file("base.json", sorted.replace('\'', '"')).json("{'a':[1]}", BASELINE).silent();
  }

  @Test
  void aMissingBaselineSaysWhatToCopyWhere() {
    assertThat(javac.json("{'a':1}", BASELINE).only(Problem.BASELINE_MISSING))
        .contains(CURRENT + " to base.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{\"a\":1}", "\"long\"", "{\"fields\":[{\"name\":\"a\"}]}", "{\"fi"})
  void anythingButASchemaIsRefused(String text) {
    assertThat(
            javac.file("base.json", text).json("{'a':1}", BASELINE).only(Problem.BASELINE_INVALID))
        .contains("base.json", "line 1");
  }

  @Test
  void aNewcomerThatCollidesIsToldOnceAndThenPinned() {
    String sample = "{'Status':0,'status':1,'userId':3,'user_id':2}";
    commit("status LONG, user_id LONG");
    Outcome grown = javac.json(sample, BASELINE);

    assertThat(String.join("\n", grown.messages()))
        .contains("the column of Status Status_2", "so userId gets userId_2");
    String file = grown.schemaJson("test.Event");
    assertThat(grown.schema().json())
        .as("Spark reads the recorded names")
        .contains("\"jsonsample.name.column\":\"Status_2\"");
    assertThat(
            javac.file("base.json", file).json(sample, BASELINE).silent().schemaJson("test.Event"))
        .isEqualTo(file);
  }

  @Test
  void aKeyThatIsAnotherKeysColumnGetsASuffix() {
    commit("Q LONG, q LONG");

    assertThat(javac.json("{'Q':1,'q':2,'q_2':3}", BASELINE).messages())
        .anySatisfy(
            message ->
                assertThat(message)
                    .contains(
                        Problem.COLUMN_TAKEN.tag(),
                        "to the column of q,",
                        "the column of q_2 q_2_2"));
  }

  @Test
  void aHintForANewFieldCannotTakeAPinnedName() {
    commit("user_id LONG");
    String hint = Compilations.hints("path = 'uid', name = 'userId'");

    assertThat(javac.json("{'uid':1,'user_id':2}", hint, BASELINE).messages())
        .anySatisfy(
            message ->
                assertThat(message)
                    .contains(
                        Problem.INVALID_HINT.tag(),
                        "clashes with that of user_id, which the baseline pins"));
  }

  @Test
  void aHintThatFreesANameIsANote() {
    commit("userId LONG, user_id LONG");
    String hint = Compilations.hints("path = 'userId', name = 'legacyId'");

    assertThat(
            javac.json("{'userId':1,'user_id':2}", hint, BASELINE).only(Problem.BASELINE_RENAMED))
        .contains("makes userId the Java name of user_id", "alone gives userId_2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"b", "a_x", "a; int x"})
  void aBaselineCannotInventAName(String name) {
    String file =
        "{'fields':[{'name':'a','type':'long','metadata':{'jsonsample.name.property':'%s'}}]}";
    javac.file("base.json", file.formatted(name).replace('\'', '"'));

    assertThat(javac.json("{'a':1}", BASELINE).only(Problem.BASELINE_INVALID))
        .contains("the name \"" + name + "\" of a");
  }

  private void commit(String ddl) {
    javac.file("base.json", StructType.fromDDL(ddl).prettyJson());
  }
}
