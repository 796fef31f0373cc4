package dev.jsonsample.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.define.SchemaSettings;
import dev.jsonsample.internal.core.json.frame.UnicodeDetector;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.read.Utf8Transcoder;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that shape a schema, which are the attributes of the annotations. */
final class SchemaFlags {
  @Option(
      names = "--hint",
      paramLabel = "PATH=TYPE",
      converter = HintFlag.Converter.class,
      description = {
        "Gives a field a type in Spark's DDL, as in",
        "'items[].price=DECIMAL(10,2)'. These may follow:",
        ";format=F ;firstYear=N ;required ;add",
        ";typeName=N ;comment=C"
      })
  List<HintFlag> hints = new ArrayList<>();

  @Option(
      names = "--infer-temporal",
      description = "Gives ISO-8601 dates and times their own types, and not STRING.")
  boolean inferTemporal;

  @Option(
      names = "--input-format",
      paramLabel = "json|csv",
      description = "By default a file's extension tells, or else its first character.")
  @Nullable DataFormat format;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The character set, such as windows-1252. By default UTF-8.")
  @Nullable String encoding;

  @Option(
      names = "--root",
      paramLabel = "PATH",
      description = {
        "JSON: the keys that lead to the records, as in",
        "data.items, or 'users.*' if each key holds one."
      })
  @Nullable String root;

  @Option(
      names = "--only",
      paramLabel = "PATH=VALUE",
      description = "JSON: takes only the records with this value. Repeat it for more values.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--delimiter",
      paramLabel = "TEXT",
      description = "CSV: such as ';' or '\\t'. By default it is found in each file.")
  @Nullable String delimiter;

  @Option(
      names = "--quote",
      paramLabel = "CHAR",
      description = "CSV: the quote, or '' for none. By default \".")
  @Nullable String quote;

  @Option(
      names = "--escape",
      paramLabel = "CHAR",
      description = "CSV: what stands before a quote in quotes. By default another quote.")
  @Nullable String escape;

  @Option(names = "--no-header", description = "CSV: the first row is data.")
  boolean noHeader;

  @Option(
      names = "--null-value",
      paramLabel = "TEXT",
      description = "CSV: text that stands for null, such as N/A. Repeat it for more.")
  List<String> nullValues = new ArrayList<>();

  @Option(
      names = "--keep-empty-text",
      description = "CSV: a quoted empty cell is text, and not null.")
  boolean keepEmptyText;

  DataFormat formatOf(DataFiles files) throws IOException {
    return format == null ? files.format() : format;
  }

  /** Refuses a flag that has no meaning for the format, or whose value is not valid. */
  SchemaSettings settings(DataFormat of) {
    Map<String, String> json = jsonOptions();
    Map<String, String> csv = csvOptions();
    boolean isCsv = of == DataFormat.CSV;
    if (!(isCsv ? json : csv).isEmpty()) {
      throw new CommandFailure(
          String.format(
              "%s are not for %s, which these files were taken for. Leave them out, or set --input-format.",
              isCsv ? "--root and --only" : "The flags for CSV", of));
    }
    Map<String, String> all = isCsv ? csv : json;
    all.put(SchemaSettings.INFER_TEMPORAL, String.valueOf(inferTemporal));
    if (encoding != null) {
      all.put(Options.ENCODING, encoding);
    }
    Options options = new Options(all);
    SchemaSettings settings =
        CommandFailure.unlessInvalid(
            () -> isCsv ? SchemaSettings.csv(options) : SchemaSettings.json(options));
    for (HintFlag hint : hints) {
      settings = settings.withHint(hint.attributes);
    }
    return settings;
  }

  /** JSON becomes UTF-8, as a sample does for the compiler. The CSV parser decodes by itself. */
  DataFiles.Decoding decoding(DataFormat of) {
    Charset charset = settings(of).options().charset();
    if (of == DataFormat.CSV) {
      return in -> in;
    }
    return charset.equals(UTF_8) ? UnicodeDetector::toUtf8 : in -> new Utf8Transcoder(in, charset);
  }

  /** As for the compiler, a JSON sample is in Unicode whatever the encoding of the data. */
  DataFiles.Decoding decodingOfSample(DataFormat of) {
    return of == DataFormat.CSV ? decoding(of) : UnicodeDetector::toUtf8;
  }

  /** Drift decodes a named encoding itself. With none, it takes the JSON that the others take. */
  DataFiles.Decoding decodingForDrift(DataFormat of) {
    return encoding == null ? decoding(of) : in -> in;
  }

  private Map<String, String> jsonOptions() {
    Map<String, String> options = new HashMap<>();
    options.put(JsonOptions.ROOT, root);
    options.put(RecordMatch.OPTION, only.isEmpty() ? null : match().toString());
    options.values().removeIf(Objects::isNull);
    return options;
  }

  private Map<String, String> csvOptions() {
    Map<String, String> options = new HashMap<>();
    options.put(CsvOptions.DELIMITER, delimiter);
    options.put(CsvOptions.QUOTE, quote);
    options.put(CsvOptions.ESCAPE, escape);
    options.put(CsvOptions.HEADER, noHeader ? "false" : null);
    options.put(
        CsvOptions.NULL_VALUES, nullValues.isEmpty() ? null : String.join("\n", nullValues));
    options.put(CsvOptions.KEEP_EMPTY_TEXT, keepEmptyText ? "true" : null);
    options.values().removeIf(Objects::isNull);
    return options;
  }

  private RecordMatch match() {
    Set<String> paths = new LinkedHashSet<>();
    List<String> values = new ArrayList<>();
    for (String flag : only) {
      Matcher parts = HintFlag.PATH_AND_VALUE.matcher(flag);
      if (!parts.matches() || parts.group(2) == null) {
        throw new CommandFailure(
            "--only needs PATH=VALUE, as in --only type=push, but has " + Excerpt.of(flag) + ".");
      }
      paths.add(parts.group(1));
      values.add(parts.group(2));
    }
    if (paths.size() > 1) {
      throw new CommandFailure(
          "--only selects by one path, but has " + String.join(" and ", paths) + ".");
    }
    try {
      return new RecordMatch(paths.iterator().next(), values);
    } catch (IllegalArgumentException e) {
      throw new CommandFailure("--only cannot be used: " + e.getMessage() + ".");
    }
  }
}
