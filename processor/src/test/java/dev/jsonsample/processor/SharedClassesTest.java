package dev.jsonsample.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.processor.Compilations.Outcome;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharedClassesTest {
  private static final String USERS = "path = '**.user', typeName = 'User'";
  private static final Pattern HINT = Pattern.compile("(?<=@Hint\\()[^)]*");

  @TempDir private Path folder;

  @Test
  void theClassesInsideKeepTheirNamesAsTheSampleGrows() {
    String first = "{'z':{'user':{'plan':{'n':1}}}}";
    Outcome before = javac().hinted(first, USERS).silent();
    Outcome after = javac().hinted(first + "{'a':{'user':{'id':1}}}", USERS).silent();

    assertThat(classesOf(before)).containsExactly("Z", "User", "UserPlan");
    assertThat(classesOf(after)).containsExactly("A", "User", "UserPlan", "Z");
  }

  @Test
  void aBaselinePinsNamesAtPathsThatComeLater() {
    String hints = Compilations.hints(USERS);
    String first = "{'z':{'user':{'user_id':1,'q':1}}}";
    String grown = first + "{'a':{'user':{'userId':1,'Q':1}}}";
    Compilations javac = javac();
    javac.file("base.json", javac.json(first, hints).schemaJson("test.Event"));
    Outcome outcome = javac.json(grown, hints, "baseline = 'base.json'");

    assertThat(outcome.source("test.EventSchema"))
        .contains(
            "property(\"user_id\", \"userId\",",
            "property(\"Q\", \"q_2\", BIGINT).column(\"Q_2\")");
    javac.file("base.json", outcome.schemaJson("test.Event"));
    assertThat(
            javac.json(grown, hints, "baseline = 'base.json'").silent().source("test.EventSchema"))
        .isEqualTo(outcome.source("test.EventSchema"));
  }

  @Test
  void sharingExtendsABaselineFromBefore() {
    String sample = "{'a':{'user':{'id':1,'plan':{'n':1}}},'b':{'user':{'plan':{'n':1}}}}";
    Compilations javac = javac();
    javac.file("base.json", javac.json(sample).schemaJson("test.Event"));

    assertThat(
            javac
                .json(sample, Compilations.hints(USERS), "baseline = 'base.json'")
                .only(Problem.BASELINE_EXTENDED))
        .contains("b.user.id was added");
  }

  @Test
  void aClassNameInTheBaselineGivesWayWhenSharingStartsOrEnds() {
    String sample = "{'a':{'user':{'p_q':{'x':1}}}}";
    String grown = sample + "{'a':{'user':{'pQ':{'y':1}}}}";
    String baseline = "baseline = 'base.json'";
    String shared = Compilations.hints(USERS);
    Compilations javac = javac();

    javac.file("base.json", javac.json(sample).schemaJson("test.Event"));
    javac.file("base.json", javac.json(grown, baseline).schemaJson("test.Event"));
    Outcome started = javac.json(grown, baseline, shared);
    assertThat(started.compilation().errors()).isEmpty();
    assertThat(classesOf(started)).containsExactly("A", "User", "UserPQ", "UserPQ_2");

    javac.file("base.json", javac.json(sample, shared).schemaJson("test.Event"));
    javac.file("base.json", javac.json(grown, baseline, shared).schemaJson("test.Event"));
    Outcome ended = javac.json(grown, baseline);
    assertThat(ended.compilation().errors()).isEmpty();
    assertThat(classesOf(ended)).containsExactly("A", "AUser", "AUserPQ", "AUserPQ_2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {'before':{'id':1,'at':{'x':1,'y':1}},'after':{'id':2,'at':{'x':1,'y':1}}} | After AfterAt
      {'a':{'labels':[{'k':1,'v':1}]},'b':{'labels':[{'k':1,'v':1}],'n':1}}      | A Label B
      {'event':{'k':1,'v':1},'x y':{'k':1,'v':1}}                                | Event2
      {'a':{'n':1,'p':{'x':1,'y':1}},'b':{'n':1,'p':{'x':1,'y':1}},'c':{'x':1,'y':1}} | A P
      """)
  void theNoteGivesHintsThatLeaveNothingToNote(String sample, String classes) {
    String note = javac().json(sample).only(Problem.SIMILAR_STRUCTS);
    String[] hints = HINT.matcher(note).results().map(MatchResult::group).toArray(String[]::new);

    assertThat(classesOf(javac().hinted(sample, hints).silent()))
        .containsExactly(classes.split(" ", -1));
  }

  @Test
  void theNoteOffersANameThatAHintAlreadyGives() {
    assertThat(
            javac()
                .hinted("{'owner':{'id':1,'n':1},'user':{'id':1,'n':1}}", USERS)
                .only(Problem.SIMILAR_STRUCTS))
        .containsOnlyOnce("@Hint")
        .contains("@Hint(path = \"owner\", typeName = \"User\")");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'a':{'href':'x'},'b':{'href':'x'}}",
        "{'a':{'id':1,'n':1},'b':{'id':'x','n':1}}",
        "{'a':{'id':1,'up':{'id':1,'up':{'id':1}}}}"
      })
  void thereIsNoNoteForStructsThatAreSmallOrCannotShare(String sample) {
    javac().json(sample).silent();
  }

  private Compilations javac() {
    return new Compilations(folder);
  }

  private static Stream<String> classesOf(Outcome outcome) {
    return Pattern.compile("static final class (\\w+)")
        .matcher(outcome.source("test.Event"))
        .results()
        .map(match -> match.group(1));
  }
}
