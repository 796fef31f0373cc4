package dev.jsonsample.internal.cli;

import static dev.jsonsample.internal.cli.Run.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  @ParameterizedTest
  @ValueSource(strings = {"schema", "sample", "drift"})
  void eachCommandHasHelp(String command) {
    assertThat(Run.of("--help").result()).contains("\n  " + command + " ");
    assertThat(Run.of(command, "--help").result()).contains("--hint", "Examples:");
  }

  @Test
  void withNoArgumentItShowsTheUsageAndFails() {
    Run run = Run.of();

    assertThat(run.exitCode).isEqualTo(2);
    assertThat(run.err).startsWith("Usage:");
  }

  @Test
  void suggestsACommandOrAFlag() {
    assertThat(Run.of("shema").error()).contains("schema?");
    assertThat(Run.of("schema", "--rot", "a").error()).contains("--root", "schema --help");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "{'a': 1} {'a': 2,}  | --infer-temporal | <stdin>:1:18: the file is not valid JSON",
        "~~                  | --infer-temporal | No record with a field was found in <stdin>.",
        "{'name': 'x'}       | --hint=nme=INT   | The nearest is name.",
        "{'a': 'x'}          | --hint=a=INT     | <stdin>:1:7: a is \"x\", which does not fit",
        "{'a': 1718000000}   | --hint=a=DATE    | set ';format=epochSeconds' in its hint",
        "{'a': 1}            | --hint==INT      | is not PATH=TYPE",
        "{'a': 1}            | --hint=a;firstYear=x | firstYear must be a year",
        "{'a': 1}            | --root=b         | Set --root to the keys",
        "{'a': 1}            | --root=b[        | --root must be a path",
        "{'a': 1}            | --only=a         | --only needs PATH=VALUE",
        "{'type': 'a'}       | --only=type=c    | has type = \"c\". They have \"a\".",
        "{'a': 1}            | --encoding=x     | --encoding must be the name of a character set",
        "{'a': 1}            | --no-header      | not for JSON",
        "a,b                 | --root=a         | not for CSV",
      })
  void anErrorSaysWhereAndWhatToDo(String data, String flag, String message) {
    assertThat(Run.piping(json(data), "schema", flag).error()).contains(message);
    assertThat(Run.piping(json(data), "sample", flag).error()).contains(message);
  }

  @Test
  void dataCannotControlTheTerminal() {
    Run run = Run.piping(json("{'\\u001b[2J': null}"), "schema", "--format=tree");

    assertThat(run.result() + run.err).contains("[2J").doesNotContain("\u001b");
  }

  @Test
  void aResultThatCannotBeWrittenIsAnError() {
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("No space left on device");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(json("{'a': 1}").getBytes(UTF_8));

    assertThat(Main.run(new Terminal(in, full, err, false), "schema")).isEqualTo(2);
    assertThat(err.toString(UTF_8)).startsWith("error: No space left on device");
  }
}
