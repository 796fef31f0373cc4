package dev.jsonsample.internal.core.csv;

import dev.jsonsample.internal.core.csv.text.CsvFile;
import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.read.Options;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The reader options that say how CSV is written, under Spark's names where it has them. */
public final class CsvOptions {
  public static final String DELIMITER = "delimiter";
  public static final String ENFORCE_SCHEMA = "enforceSchema";
  public static final String ESCAPE = "escape";
  public static final String HEADER = "header";
  public static final String KEEP_EMPTY_TEXT = "keepEmptyText";
  public static final String NUMBER_STYLE = "numberStyle";
  public static final String QUOTE = "quote";
  public static final String TRIM_START = "ignoreLeadingWhiteSpace";
  public static final String TRIM_END = "ignoreTrailingWhiteSpace";

  /** Several null markers, one to a line. Spark's {@code nullValue} adds one more. */
  public static final String NULL_VALUES = "nullValues";

  /** A task looks back twice this far from its split, so it is small beside a split. */
  public static final int MAX_SPAN_WHEN_SPLITTING = 1 << 20;

  private static final int DEFAULT_MAX_RECORD_BYTES = 64 << 20;

  /**
   * The escapes that Spark reads in a delimiter. It refuses any other backslash, which is text
   * here.
   */
  private static final Pattern DELIMITER_ESCAPE = Pattern.compile("\\\\([trbf\"'\\\\])");

  private final Options options;
  private final @Nullable String delimiter;
  private final Charset charset;
  private final boolean header;
  private final boolean bindsByPosition;
  private final boolean keepEmptyText;
  private final boolean multiLine;
  private final int maxRecordBytes;
  private final Dialect dialect;
  private final @Nullable NumberStyle numberStyle;
  private final ZoneId zone;

  /**
   * Reads the options, whose names may be in any letter case.
   *
   * @throws IllegalArgumentException with a message for the user, if a value is not valid
   */
  public CsvOptions(Map<String, String> given) {
    options = new Options(given);
    // `charset` and `sep` win, so that they replace what an annotation gave under the other name.
    charset =
        options
            .text("charset")
            .map(name -> new Options(Map.of("charset", name)))
            .orElse(options)
            .charset();
    String delimiterOption = options.has("sep") ? "sep" : DELIMITER;
    String named = unescape(text(delimiterOption));
    delimiter = named.isEmpty() ? null : named;
    header = options.flag(HEADER).orElse(true);
    bindsByPosition = options.flag(ENFORCE_SCHEMA).orElse(false);
    keepEmptyText = options.flag(KEEP_EMPTY_TEXT).orElse(false);
    multiLine = options.flag(Options.MULTI_LINE).orElse(false);
    maxRecordBytes =
        options.number(Options.MAX_RECORD_BYTES, 1, 1 << 30).orElse(DEFAULT_MAX_RECORD_BYTES);
    zone = options.zone();
    numberStyle = options.parse(NUMBER_STYLE, "1,234.5 or 1.234,5", NumberStyle::of).orElse(null);
    String quote = character(QUOTE, "\"");
    if (named.chars().anyMatch(c -> (quote + "\r\n").indexOf(c) >= 0)) {
      throw options.invalid(delimiterOption, "free of quotes and line breaks");
    }
    dialect =
        new Dialect(
            delimiter == null ? "," : delimiter,
            quote,
            character(ESCAPE, quote),
            character("comment", ""),
            options.flag(TRIM_START).orElse(true),
            options.flag(TRIM_END).orElse(true));
  }

  public Options all() {
    return options;
  }

  /** The delimiter, or null if it is to be found in each file. */
  public @Nullable String delimiter() {
    return delimiter;
  }

  /** The dialect, with a comma if no delimiter is given. */
  public Dialect dialect() {
    return dialect;
  }

  public Charset charset() {
    return charset;
  }

  /** Whether the offset of a row counts the bytes of its file, so that the file can be split. */
  public boolean hasByteOffsets() {
    return CsvFile.canSplit(charset);
  }

  public boolean header() {
    return header;
  }

  /** Whether the header's names are ignored, as under Spark's {@code enforceSchema}. */
  public boolean bindsByPosition() {
    return bindsByPosition;
  }

  /** Whether a quoted empty cell of a STRING column is the empty string, and not null. */
  public boolean keepEmptyText() {
    return keepEmptyText;
  }

  /** Whether one task reads a whole file, which lifts the limits on rows of several lines. */
  public boolean multiLine() {
    return multiLine;
  }

  public int maxRecordBytes() {
    return maxRecordBytes;
  }

  /** How many bytes after the start of its row the last line of that row may start. */
  public int maxSpan() {
    return multiLine ? maxRecordBytes : Math.min(maxRecordBytes, MAX_SPAN_WHEN_SPLITTING);
  }

  /** The style of all numbers, whatever the schema says, or null if it is not given. */
  public @Nullable NumberStyle numberStyle() {
    return numberStyle;
  }

  public ZoneId zone() {
    return zone;
  }

  /** The texts that stand for null, beside the empty one, in the order given. */
  public Set<String> nullValues() {
    Set<String> markers = new LinkedHashSet<>(List.of(text(NULL_VALUES).split("\n", -1)));
    markers.add(text("nullValue"));
    markers.remove("");
    return markers;
  }

  /** The pattern for columns of this temporal type that have none, or "" for ISO-8601. */
  public String formatOf(Scalar type) {
    return text(TimeSettings.optionFor(type));
  }

  private String text(String name) {
    return options.text(name).orElse("");
  }

  private static String unescape(String delimiter) {
    return DELIMITER_ESCAPE
        .matcher(delimiter)
        .replaceAll(
            escape -> {
              int letter = "trbf".indexOf(escape.group(1));
              return letter < 0 ? "$1" : "\t\r\b\f".substring(letter, letter + 1);
            });
  }

  /** One character, or "" for none, which Spark also takes as NUL. */
  private String character(String name, String fallback) {
    String value = options.text(name).orElse(fallback);
    if (value.length() > 1) {
      throw options.invalid(name, "one character, or empty for none");
    }
    return value.replace("\0", "");
  }
}
