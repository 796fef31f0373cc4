package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.read.RecordMatch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleMatchTest {
  private static Definitions feed() {
    return Definitions.json(
        String.join(
            "\n",
            "{'id':1,'meta':{'type':'push'},'ref':'main','size':3}",
            "{'id':2,'ref':17,'title':'x','meta':{'type':'opened'}}",
            "{'id':3,'meta':{'type':'closed'},'ref':18}",
            "{'ping':true}"));
  }

  @Test
  void inferenceAndHintsSeeOnlyTheMatchingRecords() {
    assertThat(
            feed()
                .match("meta.type", "push")
                .hints("path = 'size', required = true")
                .silent()
                .columnsDdl())
        .isEqualTo("id BIGINT, meta STRUCT<type: STRING>, ref STRING, size BIGINT NOT NULL");
    assertThat(feed().match("meta.type", "opened", "closed").silent().columnsDdl())
        .isEqualTo("id BIGINT, meta STRUCT<type: STRING>, ref BIGINT, title STRING");
  }

  @Test
  void thePathMayBeAKeyOfAMapOrAFieldThatHintsGive() {
    assertThat(
            feed()
                .match("meta.type", "push")
                .hints("path = 'meta', type = 'MAP'")
                .silent()
                .columnsDdl())
        .contains("meta MAP<STRING, STRING>");
    assertThat(
            Definitions.byHand()
                .match("t", "a")
                .hints("path = 't', type = 'STRING', add = true")
                .silent()
                .columnsDdl())
        .isEqualTo("t STRING");
  }

  @Test
  void refusesAMatchThatCanSelectNothing() {
    assertThat(feed().match("meta.type").only(Problem.INVALID_MATCH)).contains("there is no value");
    assertThat(feed().match("", "a").only(Problem.INVALID_MATCH)).contains("the path is empty");
    assertThat(feed().match("a..b", "a").only(Problem.INVALID_MATCH)).contains("expected a key");
    assertThat(feed().match("a[].b", "a").only(Problem.INVALID_MATCH)).contains("many values");
  }

  @Test
  void refusesAPathThatHasNoValue() {
    assertThat(feed().match("type", "push").only(Problem.MATCH_PATH_UNKNOWN))
        .contains("No record of the samples has a value at type", "The nearest is meta.type.");
    assertThat(
            Definitions.json("{'t':null,'a':[{'t':'x'}]}")
                .match("a.t", "x")
                .only(Problem.MATCH_PATH_UNKNOWN))
        .contains("at a.t");
    assertThat(
            Definitions.byHand()
                .match("t", "a")
                .hints("path = 'u', type = 'INT', add = true")
                .only(Problem.MATCH_PATH_UNKNOWN))
        .contains("The schema has no field at t");
  }

  @Test
  void refusesAPathThatIsNoScalar() {
    assertThat(feed().match("meta", "push").only(Problem.MATCH_NOT_SCALAR))
        .contains("an object or an array in the record at sample.json:1:1");
    assertThat(
            Definitions.byHand()
                .match("t", "a")
                .hints("path = 't', type = 'ARRAY<INT>', add = true")
                .only(Problem.MATCH_NOT_SCALAR))
        .contains("which is ARRAY<INT>");
  }

  @Test
  void listsTheSamplesValuesIfNoneMatches() {
    assertThat(feed().match("meta.type", "Push").only(Problem.MATCH_SELECTS_NOTHING))
        .contains("meta.type = \"Push\". They have \"push\", \"opened\", \"closed\".");
  }

  @Test
  void warnsOfAValueThatNoSampleHas() {
    assertThat(feed().match("meta.type", "opened", "close").only(Problem.MATCH_VALUE_UNSEEN))
        .contains("meta.type = \"close\"", "Other records have \"push\", \"closed\".");
  }

  @Test
  void theWarningOfMixedTypesShowsTheMatchesThatSeparateThem() {
    assertThat(feed().only(Problem.MIXED_TYPES))
        .contains(
            "The type of ref follows the value of meta.type.",
            "only = @Match(path = \"meta.type\", value = \"push\");"
                + " only = @Match(path = \"meta.type\", value = \"opened\");");
    assertThat(feed().match("meta.type", "push", "closed").only(Problem.MIXED_TYPES))
        .contains("value = \"closed\").")
        .doesNotContain("opened");
  }

  @Test
  void aConflictBetweenThePathsOfASharedClassShowsTheMatchToo() {
    String changes = "{'table':'a','before':{'id':1}} {'table':'b','after':{'id':'x'}}";

    assertThat(
            Definitions.json(changes)
                .hints("path = 'before', typeName = 'Row'", "path = 'after', typeName = 'Row'")
                .only(Problem.MIXED_TYPES))
        .contains("only = @Match(path = \"table\", value = \"a\")");
  }

  @Test
  void aFieldOfAnyNameSeparatesIfItsValuesRepeat() {
    String sample =
        "{'id':1,'w':'\\'a','v':[1]} {'id':2,'w':'b','v':[{}]} {'id':3,'w':'b','v':[{}]}"
            + "{'id':4,'w':'\\'a','v':[2]}";

    assertThat(Definitions.json(sample).only(Problem.MIXED_TYPES))
        .contains("only = @Match(path = \"w\", value = \"\\\"a\")");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':1,'v':1} {'id':2,'v':'x'}",
        "{'type':'a','v':1} {'type':'a','v':'x'} {'type':'b','v':1}",
        "{'type':'a','v':1} {'v':'x'}",
        "{'city':'a','v':1} {'city':'a','v':2} {'city':'b','v':'x'}",
        "{'type':'a','v':[1,'x']} {'type':'b','v':[1]}"
      })
  void showsNoMatchThatWouldNotHelp(String sample) {
    assertThat(Definitions.json(sample).only(Problem.MIXED_TYPES)).doesNotContain("@Match");
  }

  @Test
  void aBaselineBreaksIfRecordsWouldBePassedOver() {
    byte[] baseline =
        SchemaWriter.write(new RecordMatch("t", List.of("a", "b")).storeIn(kinds().record()))
            .getBytes(UTF_8);

    kinds().match("t", "b", "a").baseline(baseline).silent();
    assertThat(kinds().match("t", "a").baseline(baseline).only(Problem.BASELINE_BROKEN))
        .contains("from {\"t\":[\"a\",\"b\"]} to {\"t\":[\"a\"]}");
    kinds().match("u", "a", "b").baseline(baseline).only(Problem.BASELINE_BROKEN);
    kinds().match("t", "a").baseline(kinds()).only(Problem.BASELINE_BROKEN);
    kinds().match("t", "a", "b", "c").baseline(baseline).only(Problem.BASELINE_EXTENDED);
    kinds().baseline(baseline).only(Problem.BASELINE_EXTENDED);
  }

  private static Definitions kinds() {
    return Definitions.json("{'t':'a','u':'a'} {'t':'b','u':'b'} {'t':'c','u':'c'}");
  }
}
