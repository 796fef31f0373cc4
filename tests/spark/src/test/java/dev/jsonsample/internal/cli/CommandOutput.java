package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.CompiledSample;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs the command in this JVM, for tests that compare it with the compiler and with Spark. */
public final class CommandOutput {
  private CommandOutput() {}

  /** Checks that the command gives a file the schema that the compiler has given it. */
  public static void assertSameSchema(CompiledSample compiled, Path file, String... flags)
      throws IOException {
    String[] asJson =
        Stream.concat(Stream.of(flags), Stream.of("--format=json")).toArray(String[]::new);
    assertThat(schema(file, asJson)).isEqualTo(compiled.schemaJson().strip());
  }

  /** What {@code schema} prints for a file. */
  public static String schema(Path file, String... flags) {
    List<String> arguments = new ArrayList<>(List.of("schema", file.toString()));
    arguments.addAll(List.of(flags));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(InputStream.nullInputStream(), out, err, /* interactive= */ false);

    int exitCode = Main.run(terminal, arguments.toArray(String[]::new));

    assertThat(exitCode).as(err.toString(UTF_8)).isZero();
    return out.toString(UTF_8).strip();
  }
}
