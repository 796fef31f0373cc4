package dev.jsonsample.internal.cli;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The command's page shows what it prints, and names all of its flags. */
class ManualTest {
  private static final Path PAGE = Path.of("../docs/command.md");

  @Test
  void theExamplesPrintWhatThePageShows() throws IOException {
    String data = find("(?s)```json\n(.*?)```", Files.readString(PAGE)).get(0);
    List<String> examples =
        find("(?s)```console\n\\$ java -jar \\S+ (.*?)\n```", Files.readString(PAGE));

    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      String[] commandAndOutput = example.split(" orders.jsonl\n", 2);
      assertThat(Run.piping(data, Run.shellWords(commandAndOutput[0])).result())
          .isEqualTo(commandAndOutput[1]);
    }
  }

  @Test
  void everyFlagIsOnThePage() throws IOException {
    for (String command : List.of("schema", "sample", "drift")) {
      List<String> flags = find("(?m)^ {6}(--[a-z-]+)", Run.of(command, "--help").result());
      assertThat(Files.readString(PAGE)).contains(flags);
    }
  }

  private static List<String> find(String regex, String text) {
    return Pattern.compile(regex)
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .collect(toList());
  }
}
