package dev.jsonsample.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a main class in a JVM of its own, with this one's options and class path. */
final class NewJvm {
  private NewJvm() {}

  /**
   * Returns the last line that the program prints.
   *
   * @param classes a folder to add to the class path
   * @param arguments more options for the JVM, then the main class and its arguments
   */
  static String run(Path classes, List<String> arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.add(
        "--class-path=" + System.getProperty("java.class.path") + File.pathSeparator + classes);
    command.addAll(arguments);
    return runAlone(classes, command);
  }

  /** The same with no options but these. Its errors are logged in the folder. */
  static String runAlone(Path folder, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(arguments);
    Path log = folder.resolve("jvm.log");
    Process process = new ProcessBuilder(command).redirectError(log.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    if (process.waitFor() != 0) {
      throw new IllegalStateException(arguments + " failed:\n" + Files.readString(log));
    }
    return output.substring(output.lastIndexOf('\n') + 1);
  }
}
