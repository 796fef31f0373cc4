package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.jsonsample.internal.core.read.ReadException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command {@code jsonsample}: parses the arguments, runs a subcommand, and reports errors. */
@Command(
    name = "java -jar jsonsample-cli.jar",
    description =
        "Finds the Spark schema of JSON or CSV files, samples them, and checks for drift.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%nExamples:%n",
    footer = {
      "  java -jar jsonsample-cli.jar schema events.jsonl",
      "  java -jar jsonsample-cli.jar sample landing/ -o sample.jsonl",
      "  java -jar jsonsample-cli.jar drift --sample sample.jsonl landing/",
      "",
      "Each command has its own --help. The exit code is 0 on success, 1 if there is",
      "drift, and 2 on an error."
    })
public final class Main {
  static final int SUCCESS = 0;
  static final int DRIFT = 1;
  static final int ERROR = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    // Unlike System.out, this stream reports a full disk.
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    boolean interactive = CommandLine.Help.Ansi.AUTO.enabled();
    System.exit(run(new Terminal(System.in, out, System.err, interactive), args));
  }

  /** Returns the exit code. No failure gives {@link #DRIFT}, as an uncaught one would. */
  static int run(Terminal terminal, String... args) {
    CommandLine line =
        new CommandLine(new Main())
            .addSubcommand(new SchemaCommand(terminal))
            .addSubcommand(new SampleCommand(terminal))
            .addSubcommand(new DriftCommand(terminal))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(new PrintWriter(terminal.out, /* autoFlush= */ true, UTF_8))
            .setErr(terminal.err)
            .setParameterExceptionHandler((e, unused) -> reportUsage(e, terminal))
            .setExecutionExceptionHandler((e, command, parsed) -> report(e, terminal));
    line.getCommandSpec()
        .version("jsonsample " + Main.class.getPackage().getImplementationVersion());
    try {
      return line.execute(args);
    } catch (VirtualMachineError e) {
      return report(e, terminal);
    }
  }

  private static int reportUsage(ParameterException e, Terminal terminal) {
    CommandLine command = e.getCommandLine();
    if (command.getParseResult() != null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(terminal.err);
      return ERROR;
    }
    terminal.say("error", String.valueOf(e.getMessage()));
    CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err);
    terminal.err.println("For help: " + command.getCommandSpec().qualifiedName() + " --help");
    return ERROR;
  }

  private static int report(Throwable failure, Terminal terminal) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof CommandFailure) {
      terminal.say("error", message);
    } else if (failure instanceof ReadException) {
      terminal.say("error", FlagWording.of(message));
    } else if (failure instanceof IOException) {
      terminal.say("error", describe((IOException) failure));
    } else if (failure instanceof UncheckedIOException) {
      return report(requireNonNull(failure.getCause()), terminal);
    } else if (failure instanceof OutOfMemoryError) {
      terminal.say(
          "error",
          "The heap is too small for one record of this data.\nIf a record wraps many others, give"
              + " their path in --root. Otherwise raise the heap, as in java -Xmx4g -jar.");
    } else {
      terminal.say("error", "This is a bug in jsonsample. Please report it, with what follows.");
      failure.printStackTrace(terminal.err);
    }
    return ERROR;
  }

  /** The message of these two is only the name of the file. */
  private static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return failure.getMessage() + ": no such file or folder";
    }
    return failure.getMessage()
        + (failure instanceof AccessDeniedException ? ": permission denied" : "");
  }
}
