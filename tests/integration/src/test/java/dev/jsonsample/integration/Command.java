package dev.jsonsample.integration;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A program to run in a process of its own. */
final class Command {
  private final ProcessBuilder builder = new ProcessBuilder().redirectErrorStream(true);

  Command(Object program) {
    with(program);
  }

  Command with(Object... arguments) {
    Arrays.stream(arguments).map(String::valueOf).forEach(builder.command()::add);
    return this;
  }

  Command in(Path folder) {
    builder.directory(folder.toFile());
    return this;
  }

  Command environment(String name, Object value) {
    builder.environment().put(name, value.toString());
    return this;
  }

  /** Runs the program to its end, which must be a success, and gives what it printed. */
  String run() throws IOException, InterruptedException {
    try (Running running = start()) {
      return running.finish();
    }
  }

  /** Runs the program to its end, which must be a failure, and gives what it printed. */
  String runToFailure() throws IOException, InterruptedException {
    try (Running running = start()) {
      return running.finish(false);
    }
  }

  Running start() throws IOException {
    Path log = Files.createTempFile(Path.of("target"), "command", ".log");
    return new Running(builder.redirectOutput(log.toFile()).start(), log);
  }

  /** A started program. Closing it ends the program and its children. */
  record Running(Process process, Path log) implements AutoCloseable {
    String output() throws IOException {
      return Files.readString(log);
    }

    String finish() throws IOException, InterruptedException {
      return finish(true);
    }

    private String finish(boolean success) throws IOException, InterruptedException {
      boolean asExpected = process.waitFor(10, MINUTES) && (process.exitValue() == 0) == success;
      assertThat(asExpected).withFailMessage("%s:%n%s", process, output()).isTrue();
      return output();
    }

    @Override
    public void close() {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
