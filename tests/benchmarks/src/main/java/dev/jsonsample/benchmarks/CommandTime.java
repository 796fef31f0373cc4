package dev.jsonsample.benchmarks;

import dev.jsonsample.internal.cli.Main;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The scenario that times the command's jar in a new JVM, from its start to its end. */
final class CommandTime {
  private final Path jar;
  private final Path folder;

  private CommandTime(Path folder) throws URISyntaxException {
    this.jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    this.folder = folder;
  }

  /** Drift is checked against the command's own sample, so the run fails if that is not clean. */
  static List<Contender> subcommands(Input input)
      throws IOException, InterruptedException, URISyntaxException {
    InputFiles files = input.files();
    CommandTime command = new CommandTime(files.folder());
    Path all = input.records();
    String sample = files.named("made-up").toString();
    command.run(all, "sample", "--keep-keys", "--output", sample);

    List<Contender> contenders = new ArrayList<>();
    for (Path file : List.of(all, files.small())) {
      String size = file.equals(all) ? "" : ", a small file";
      contenders.add(command.contender("schema" + size, file, "schema"));
      contenders.add(command.contender("schema as a tree" + size, file, "schema", "--format=tree"));
      contenders.add(command.contender("sample" + size, file, "sample"));
      contenders.add(command.contender("drift" + size, file, "drift", "--sample", sample));
    }
    return contenders;
  }

  private Contender contender(String name, Path file, String... words) {
    return Contender.withoutAnswer(name, file, () -> run(file, words));
  }

  private void run(Path file, String... words) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of("-Xmx256m", "-jar", jar.toString()));
    arguments.addAll(List.of(words));
    arguments.add(file.toString());
    NewJvm.runAlone(folder, arguments);
  }
}
