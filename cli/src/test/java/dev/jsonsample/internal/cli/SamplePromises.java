package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What every sample promises. Values are found by patterns, so by none of the command's code. */
final class SamplePromises {
  private static final Pattern JSON_TOKEN =
      Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"(\\s*:)?|(-?\\d[\\d.eE+-]*+)");
  private static final Pattern CELL = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"|([^,;\t\r\n]++)");
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?([eE][+-]?\\d{1,3})?");

  private SamplePromises() {}

  /** Writes the sample of the data into the folder, checks it under these flags, and returns it. */
  static String assertKept(Path data, Path folder, List<String> flags) throws IOException {
    boolean csv = data.toString().endsWith("sv");
    Run first = Run.of("sample", "--keep-keys", flags, data);
    String text = first.result();
    Path sample = Files.write(folder.resolve(csv ? "sample.csv" : "sample.jsonl"), first.bytes);

    assertThat(Run.of("sample", "--keep-keys", flags, data).bytes).isEqualTo(first.bytes);
    assertThat(Run.of("schema", "--format=json", flags, sample).result())
        .as(text)
        .isEqualTo(Run.of("schema", "--format=json", flags, data).result());
    Run.of("drift", "--sample", sample, flags, data).result();

    String real = new String(Files.readAllBytes(data), UTF_8);
    boolean hasHeader = !flags.contains("--no-header");
    String rows = hasHeader ? text.substring(text.indexOf('\n') + 1) : text;
    Set<String> shared = csv ? cellsOf(rows) : valuesOf(text, /* withKeys= */ false);
    shared.retainAll(csv ? cellsOf(real) : valuesOf(real, /* withKeys= */ true));
    shared.removeIf(value -> value.matches("(?i)|true|false"));
    assertThat(shared).as(text).isEmpty();
    return text;
  }

  private static Set<String> valuesOf(String json, boolean withKeys) {
    return JSON_TOKEN
        .matcher(json)
        .results()
        .filter(token -> withKeys || token.group(2) == null)
        .map(token -> canonical(token.group(1) == null ? token.group(3) : token.group(1)))
        .collect(toCollection(HashSet::new));
  }

  private static Set<String> cellsOf(String csv) {
    return CELL.matcher(csv)
        .results()
        .map(cell -> canonical((cell.group(1) == null ? cell.group(2) : cell.group(1)).strip()))
        .collect(toCollection(HashSet::new));
  }

  /** 1.50 is the value 1.5. */
  private static String canonical(String value) {
    return NUMBER.matcher(value).matches()
        ? new BigDecimal(value).stripTrailingZeros().toString()
        : value;
  }
}
