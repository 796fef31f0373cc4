package dev.jsonsample.internal.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the three commands have in common: files to read, the flags of a schema, and one result. */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    footerHeading = "%nExamples:%n")
abstract class FileCommand implements Callable<Integer> {
  final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description =
          "JSON or CSV files, plain or in gzip, or folders of them. With - or none, standard input.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Writes the result to this file, and not to standard output.")
  @Nullable Path output;

  @Mixin final SchemaFlags flags = new SchemaFlags();

  FileCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public final Integer call() throws IOException {
    checkFlags();
    try (DataFiles files = new DataFiles(terminal)) {
      files.add(arguments).checkIsNot(output);
      return run(files);
    }
  }

  /** Refuses flags that do not go together, before any input is waited for. */
  void checkFlags() {}

  /** Returns the exit code. */
  abstract int run(DataFiles files) throws IOException;
}
