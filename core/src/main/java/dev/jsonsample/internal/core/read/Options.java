package dev.jsonsample.internal.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Excerpt;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A reader's options, whose names ignore case, and how each kind of value is parsed. A getter
 * throws an {@link IllegalArgumentException} that names the option if its value is not valid.
 * Immutable.
 */
public final class Options implements Serializable {
  public static final String CHECKED = "checked";
  public static final String ENCODING = "encoding";
  public static final String MAX_RECORD_BYTES = "maxRecordBytes";
  public static final String MODE = "mode";
  public static final String MULTI_LINE = "multiLine";
  public static final String RESCUED_COLUMN = "rescuedColumn";
  public static final String CORRUPT_COLUMN = "columnNameOfCorruptRecord";
  public static final String SAMPLE = "sample";
  public static final String SCHEMA_FILE = "schemaFile";
  public static final String TIME_ZONE = "timeZone";

  private static final long serialVersionUID = 1;

  private final TreeMap<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public Options(Map<String, String> values) {
    this.values.putAll(values);
  }

  /** These options, and others that replace those of the same name. */
  public Options with(Map<String, String> overrides) {
    Options merged = new Options(values);
    merged.values.putAll(overrides);
    return merged;
  }

  /** These options, less one. */
  public Options without(String name) {
    Options fewer = new Options(values);
    fewer.values.remove(name);
    return fewer;
  }

  /** These options, with a value for one that is not given. */
  public Options withDefault(String name, String value) {
    return has(name) ? this : with(Map.of(name, value));
  }

  /** A read-only view, which finds names in any letter case. */
  public Map<String, String> asMap() {
    return Collections.unmodifiableMap(values);
  }

  public boolean has(String name) {
    return values.containsKey(name);
  }

  public Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name));
  }

  public Optional<Boolean> flag(String name) {
    return parse(name, "true or false", Options::toBoolean);
  }

  public Optional<Integer> number(String name, int least, int most) {
    return parse(name, "a number from " + least + " to " + most, text -> toInt(text, least, most));
  }

  /** The {@code encoding}, which Spark also takes as {@code charset}. By default UTF-8. */
  public Charset charset() {
    String expected = "the name of a character set, such as UTF-8, UTF-16 or windows-1252";
    return parse(has(ENCODING) ? ENCODING : "charset", expected, Charset::forName).orElse(UTF_8);
  }

  /** The {@code timeZone}, in any spelling that Spark takes. By default UTC. */
  public ZoneId zone() {
    return parse(TIME_ZONE, "a time zone, such as Europe/Paris or +08:00", Options::toZone)
        .orElse(ZoneId.of("UTC"));
  }

  /**
   * The option as the parser reads it, if it is given.
   *
   * @param expected what is valid, to follow the words "must be"
   * @param parser throws an {@link IllegalArgumentException} for a value that is not valid
   */
  public <T> Optional<T> parse(String name, String expected, Function<String, T> parser) {
    try {
      return text(name).map(parser);
    } catch (IllegalArgumentException | DateTimeException cause) {
      throw new IllegalArgumentException(invalid(name, expected).getMessage(), cause);
    }
  }

  /** The error for a given option whose value is not what is expected. */
  public IllegalArgumentException invalid(String name, String expected) {
    String value = Excerpt.of(text(name).orElse(""));
    return new IllegalArgumentException(
        "The option `" + name + "` must be " + expected + ", but is " + value + ".");
  }

  /** Throws if one of these options, which a writer does not implement, is given. */
  public void refuse(List<String> unimplemented) {
    for (String name : unimplemented) {
      if (has(name)) {
        throw new IllegalArgumentException(
            "jsonsample does not write with the option `" + name + "`. Leave it out.");
      }
    }
  }

  private static boolean toBoolean(String text) {
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw new IllegalArgumentException(text);
    }
    return Boolean.parseBoolean(text);
  }

  private static int toInt(String text, int least, int most) {
    int number = Integer.parseInt(text);
    if (number < least || number > most) {
      throw new IllegalArgumentException(text);
    }
    return number;
  }

  /** Spark takes one digit for the hour or the minute of an offset, as in {@code GMT+8:00}. */
  private static ZoneId toZone(String text) {
    String padded = text.replaceAll("(?<=[+-])(?=\\d:)|(?<=[+-]\\d{1,2}:)(?=\\d$)", "0");
    return ZoneId.of(padded, ZoneId.SHORT_IDS);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options && values.equals(((Options) other).values);
  }

  /** It leaves out the names, since equal options may spell them in different cases. */
  @Override
  public int hashCode() {
    return values.values().stream().mapToInt(String::hashCode).sum();
  }
}
