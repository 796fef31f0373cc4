package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run of the command in this JVM, and what it printed. */
final class Run {
  final int exitCode;
  final byte[] bytes;
  final String out;
  final String err;

  private Run(byte[] input, Object... arguments) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(new ByteArrayInputStream(input), output, errors, /* interactive= */ false);
    String[] words =
        Stream.of(arguments)
            .flatMap(
                each ->
                    each instanceof Collection ? ((Collection<?>) each).stream() : Stream.of(each))
            .map(Object::toString)
            .toArray(String[]::new);
    this.exitCode = Main.run(terminal, words);
    this.bytes = output.toByteArray();
    this.out = output.toString(UTF_8);
    this.err = errors.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  /** An argument that is a collection stands for its elements. */
  static Run of(Object... arguments) {
    return new Run(new byte[0], arguments);
  }

  static Run piping(String input, Object... arguments) {
    return new Run(input.getBytes(UTF_8), arguments);
  }

  static Run piping(byte[] input, Object... arguments) {
    return new Run(input, arguments);
  }

  /** JSON Lines, written with single quotes. */
  static String json(String... lines) {
    return String.join("\n", lines).replace('\'', '"') + "\n";
  }

  /** The words of a line that has no quoting but single quotes, as a shell finds them. */
  static List<String> shellWords(String line) {
    return Pattern.compile("(?:'[^']*'|\\\\'|[^\\s'])++")
        .matcher(line)
        .results()
        .map(word -> word.group().replaceAll("'([^']*)'|\\\\(')", "$1$2"))
        .collect(toList());
  }

  /** The output of a run that must have succeeded, without its last line end. */
  String result() {
    assertThat(exitCode).as("%s%s", out, err).isZero();
    return out.stripTrailing();
  }

  /** The message of a run that must have been refused. */
  String error() {
    assertThat(exitCode).as("%s%s", out, err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).startsWith("error: ").doesNotContain("This is a bug", "@Hint", "@Match");
    return err;
  }
}
