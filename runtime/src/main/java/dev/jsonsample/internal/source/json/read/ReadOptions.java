package dev.jsonsample.internal.source.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.spark.Scala;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.json.JSONOptions;
import org.apache.spark.sql.internal.SQLConf;
import org.jspecify.annotations.Nullable;

/** The options of a JSON read, whose names ignore case. A bad value fails on construction. */
public final class ReadOptions implements Serializable {
  private static final long serialVersionUID = 1;

  private static final int DEFAULT_MAX_RECORD_BYTES = 256 << 20;
  private static final int LARGEST_MAX_RECORD_BYTES = 2000 << 20;

  private static final Set<String> IMPLEMENTED =
      Set.of(
          "mode",
          "multiLine",
          "encoding",
          "charset",
          "timeZone",
          "dateFormat",
          "timestampFormat",
          "timestampNTZFormat",
          "columnNameOfCorruptRecord");

  /** Spark uses these only to infer a schema or to write. */
  private static final Set<String> IRRELEVANT =
      Set.of(
          "samplingRatio",
          "primitivesAsString",
          "prefersDecimal",
          "dropFieldIfAllNull",
          "inferTimestamp",
          "compression",
          "ignoreNullFields",
          "pretty",
          "sortKeys",
          "writeNonAsciiCharacterAsCodePoint");

  /** Spark's parser reads these too, but leaves them out of its list of options. */
  private static final Set<String> UNLISTED =
      Set.of("maxNestingDepth", "maxNumLen", "maxStringLen");

  private final TreeMap<String, String> options = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final String sessionZone;
  private final String sessionCorruptColumn;
  private final Mode mode;

  /** Takes the defaults that Spark keeps in a session's settings from {@code session}. */
  public ReadOptions(Map<String, String> options, SQLConf session) {
    this.options.putAll(options);
    this.sessionZone = session.sessionLocalTimeZone();
    this.sessionCorruptColumn = session.columnNameOfCorruptRecord();
    this.mode = Mode.of(this.options);
    root();
    forcedLayout();
    charset();
    maxRecordBytes();
  }

  Mode mode() {
    return mode;
  }

  /** Whether the fields that a query leaves out can have no effect on its result. */
  public boolean allowsNestedPruning() {
    return mode == Mode.STRICT;
  }

  /** The keys that lead to the records. */
  public RootPath root() {
    try {
      return RootPath.parse(options.getOrDefault("root", ""));
    } catch (IllegalArgumentException e) {
      throw invalid("root", "a path such as data.items (" + e.getMessage() + ")", e);
    }
  }

  /** The layout that {@code multiLine} sets for every file, if it is given. */
  public Optional<Layout> forcedLayout() {
    String multiLine = options.get("multiLine");
    if (multiLine == null) {
      return Optional.empty();
    }
    if (!multiLine.equalsIgnoreCase("true") && !multiLine.equalsIgnoreCase("false")) {
      throw invalid("multiLine", "true or false", null);
    }
    return Optional.of(Boolean.parseBoolean(multiLine) ? Layout.DOCUMENT : Layout.LINES);
  }

  public Charset charset() {
    try {
      return Charset.forName(encoding().orElse(UTF_8.name()));
    } catch (IllegalArgumentException e) {
      throw invalid("encoding", "the name of a character set", e);
    }
  }

  Optional<String> encoding() {
    return Optional.ofNullable(options.getOrDefault("encoding", options.get("charset")));
  }

  /** Spark's modes read bytes that are invalid in the named encoding as U+FFFD, as Spark does. */
  public boolean replacesUndecodableBytes() {
    return mode.isSparks();
  }

  /** Whether a line can be found from any byte of a file. */
  public boolean allowsSplitting() {
    Charset charset = charset();
    return !forcedLayout().equals(Optional.of(Layout.DOCUMENT))
        && new String(new byte[] {'\n'}, charset).equals("\n");
  }

  public int maxRecordBytes() {
    String text = options.get("maxRecordBytes");
    if (text == null) {
      return DEFAULT_MAX_RECORD_BYTES;
    }
    long bytes = text.matches("\\d{1,10}") ? Long.parseLong(text) : 0;
    if (bytes < 1 || bytes > LARGEST_MAX_RECORD_BYTES) {
      throw invalid("maxRecordBytes", "a number from 1 to " + LARGEST_MAX_RECORD_BYTES, null);
    }
    return (int) bytes;
  }

  /** The column that takes rescued data or, in Spark's modes, the text of a bad record. */
  Optional<String> noteColumn() {
    return Optional.ofNullable(
        mode.isSparks()
            ? options.getOrDefault("columnNameOfCorruptRecord", sessionCorruptColumn)
            : options.get("rescuedColumn"));
  }

  boolean has(String option) {
    return options.containsKey(option);
  }

  /** The given options that change how Spark parses, and that this reader does not implement. */
  Set<String> unimplemented() {
    return Stream.concat(Scala.toJavaList(JSONOptions.getAllOptions()).stream(), UNLISTED.stream())
        .filter(name -> has(name) && !IMPLEMENTED.contains(name) && !IRRELEVANT.contains(name))
        .filter(name -> mode.isSparks() || !asksForStandardJson(name))
        .collect(toCollection(TreeSet::new));
  }

  private boolean asksForStandardJson(String name) {
    String value = options.getOrDefault(name, "").toLowerCase(Locale.ROOT);
    return name.equals("lineSep")
        ? value.matches("\r\n?|\n")
        : name.startsWith("allow") && value.equals("false");
  }

  /** The same options, as Spark's parser takes them for text that is UTF-8 by now. */
  JSONOptions forSparksParser() {
    Map<String, String> remaining = new TreeMap<>(options);
    remaining.replace("encoding", UTF_8.name());
    remaining.replace("charset", UTF_8.name());
    return new JSONOptions(Scala.map(remaining), sessionZone, sessionCorruptColumn);
  }

  private IllegalArgumentException invalid(String name, String valid, @Nullable Throwable cause) {
    return new IllegalArgumentException(
        "The option `" + name + "` must be " + valid + ", but is '" + options.get(name) + "'.",
        cause);
  }
}
