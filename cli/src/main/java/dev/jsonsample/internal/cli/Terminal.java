package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.drift.SampleFiles;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The standard streams of one run. Results go to the output, and all else to standard error. */
final class Terminal {
  final InputStream in;
  final OutputStream out;
  final PrintWriter err;
  final Progress progress;

  /** Whether a person is watching, who then sees progress. */
  final boolean interactive;

  Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    this.in = in;
    this.interactive = interactive;
    this.out = out;
    this.err = new PrintWriter(err, /* autoFlush= */ true, UTF_8);
    this.progress = new Progress(this.err, interactive, System::nanoTime);
  }

  /** Prints a message under a label such as "error", with its further lines indented. */
  void say(String label, String message) {
    progress.clear();
    err.println(
        message
            .lines()
            .map(Excerpt::printable)
            .collect(joining(System.lineSeparator() + "  ", label + ": ", "")));
  }

  /** Writes a result to a file, zipped if its name ends in .gz, or to the output if it is null. */
  void write(byte[] result, @Nullable Path file) throws IOException {
    progress.clear();
    if (file == null) {
      out.write(result);
      out.flush();
    } else {
      SampleFiles.write(result, file);
    }
  }

  void writeLine(String result, @Nullable Path file) throws IOException {
    write((result + "\n").getBytes(UTF_8), file);
  }
}
