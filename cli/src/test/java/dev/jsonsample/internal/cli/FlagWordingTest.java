package dev.jsonsample.internal.cli;

import static dev.jsonsample.internal.cli.Run.json;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlagWordingTest {
  /** These messages come from core, so a change to their words fails here. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "{'a': null}                        | --hint a=STRING",
        "{'a\\\\b\\\"': null}               | --hint '`a\\b\"`=STRING'",
        "{'1001': {'n': 1}, '1002': {'n': 1}} | _key: --root '*'.",
        "a,b/1,x/N-A,y/2,z/-,w              | stands for null, add --null-value ",
        "a,b/$5.00,x                        | --hint 'a=DECIMAL(19,4)'",
        "a;b/1,234;x                        | --hint 'a=DOUBLE;format=1,234.5'",
        "1,2/3,4/5,6                        | set --no-header.",
        "a,b/1,x/2,y,z/3,w                  | set --delimiter",
        "a,b/1,'x/2,y/3,z'/4,w              | --quote ''",
      })
  void aRemedyNamesAFlag(String data, String remedy) {
    assertThat(Run.piping(json(data.split("/")), "schema").err)
        .contains(remedy)
        .doesNotContain("@Hint", "annotation", "attribute", " = ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a is \"set root to `root`, with header = false\", which does not fit",
        "a is \"\\\" @Hint(path = x)\"",
        "No record has format = \"x\", and none has root = \"y\"."
      })
  void usersTextStays(String message) {
    assertThat(FlagWording.of(message)).isEqualTo(message);
  }
}
