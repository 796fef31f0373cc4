package dev.jsonsample.internal.core.csv;

import dev.jsonsample.internal.core.csv.text.Dialect;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.Excerpt;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The reader options that say how CSV is written, under Spark's names where it has them. */
public final class CsvOptions {
  public static final String DELIMITER = "delimiter";
  public static final String ENCODING = "encoding";
  public static final String ESCAPE = "escape";
  public static final String HEADER = "header";
  public static final String MAX_RECORD_BYTES = "maxRecordBytes";
  public static final String MULTI_LINE = "multiLine";
  public static final String NUMBER_STYLE = "numberStyle";
  public static final String TIME_ZONE = "timeZone";

  /** Several null markers, one to a line. Spark's {@code nullValue} adds one more. */
  public static final String NULL_VALUES = "nullValues";

  private static final int DEFAULT_MAX_RECORD_BYTES = 64 << 20;

  /** Also how far a task looks back from its split, so it is small beside a split. */
  private static final int MAX_SPAN_WHEN_SPLITTING = 1 << 20;

  private final Map<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final @Nullable String delimiter;
  private final Charset charset;
  private final boolean header;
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
    options.putAll(given);
    charset = charsetNamed(text("charset", text(ENCODING, "UTF-8")));
    header = flag(HEADER, true);
    multiLine = flag(MULTI_LINE, false);
    maxRecordBytes = size(MAX_RECORD_BYTES, DEFAULT_MAX_RECORD_BYTES);
    zone = ZoneId.of(text(TIME_ZONE, "UTC"), ZoneId.SHORT_IDS);
    String style = options.get(NUMBER_STYLE);
    numberStyle = style == null ? null : NumberStyle.of(style);
    String named = text("sep", text(DELIMITER, "")).replace("\\t", "\t");
    delimiter = named.isEmpty() ? null : named;
    char quote = character("quote", '"');
    if (named.chars().anyMatch(c -> c == quote || c == '\n' || c == '\r')) {
      throw invalid(DELIMITER, named, "free of quotes and line breaks");
    }
    dialect =
        new Dialect(
            delimiter == null ? "," : delimiter,
            quote,
            character(ESCAPE, quote),
            character("comment", Dialect.NONE),
            flag("ignoreLeadingWhiteSpace", true),
            flag("ignoreTrailingWhiteSpace", true),
            multiLine ? maxRecordBytes : Math.min(maxRecordBytes, MAX_SPAN_WHEN_SPLITTING));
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

  public boolean header() {
    return header;
  }

  /** Whether one task reads a whole file, which lifts the limit on rows of several lines. */
  public boolean multiLine() {
    return multiLine;
  }

  public int maxRecordBytes() {
    return maxRecordBytes;
  }

  /** The style of all numbers, whatever the schema says, or null if it is not given. */
  public @Nullable NumberStyle numberStyle() {
    return numberStyle;
  }

  public ZoneId zone() {
    return zone;
  }

  /** The texts that stand for null, beside the empty one. */
  public Set<String> nullValues() {
    Set<String> markers = new HashSet<>(List.of(text(NULL_VALUES, "").split("\n", -1)));
    markers.add(text("nullValue", ""));
    markers.remove("");
    return markers;
  }

  /** The pattern for columns of this temporal type that have none, or "" for ISO-8601. */
  public String formatOf(Scalar type) {
    if (type == Scalar.DATE) {
      return text("dateFormat", "");
    }
    return text(type == Scalar.TIMESTAMP ? "timestampFormat" : "timestampNTZFormat", "");
  }

  private String text(String name, String fallback) {
    return options.getOrDefault(name, fallback);
  }

  private boolean flag(String name, boolean fallback) {
    String value = text(name, String.valueOf(fallback));
    if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
      throw invalid(name, value, "true or false");
    }
    return Boolean.parseBoolean(value);
  }

  private char character(String name, char fallback) {
    String value = text(name, String.valueOf(fallback));
    if (value.length() > 1) {
      throw invalid(name, value, "one character, or empty for none");
    }
    return value.isEmpty() ? Dialect.NONE : value.charAt(0);
  }

  private int size(String name, int fallback) {
    String value = text(name, String.valueOf(fallback));
    if (!value.matches("[1-9]\\d{0,9}") || Long.parseLong(value) > 1 << 30) {
      throw invalid(name, value, "a number of bytes, up to " + (1 << 30));
    }
    return Integer.parseInt(value);
  }

  private static Charset charsetNamed(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw invalid(ENCODING, name, "a character set, such as UTF-8, UTF-16 or windows-1252");
    }
  }

  private static IllegalArgumentException invalid(String name, String value, String expected) {
    return new IllegalArgumentException(
        "`" + name + "` must be " + expected + ", but is " + Excerpt.of(value) + ".");
  }
}
