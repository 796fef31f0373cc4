package dev.jsonsample.internal.core.json.read;

import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.Options;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The options of a JSON read. The constructor rejects an invalid value. Immutable. */
public final class JsonOptions implements Serializable {
  public static final String ROOT = "root";
  public static final String CHECK_KEYS = "checkKeys";
  public static final String CODEGEN = "codegen";

  private static final long serialVersionUID = 1;

  private static final int DEFAULT_MAX_RECORD_BYTES = 256 << 20;
  private static final int LARGEST_MAX_RECORD_BYTES = 2000 << 20;

  private static final Set<String> IMPLEMENTED =
      Set.of(
          Options.MODE,
          Options.MULTI_LINE,
          Options.ENCODING,
          "charset",
          Options.TIME_ZONE,
          "dateFormat",
          "timestampFormat",
          "timestampNTZFormat",
          Options.CORRUPT_COLUMN);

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

  private final Options options;
  private final Mode mode;

  public JsonOptions(Options options) {
    this.options = options;
    this.mode = Mode.of(options);
    root();
    only();
    forcedLayout();
    charset();
    maxRecordBytes();
    checksKeys();
    forcedCodegen();
  }

  /** All of the read's options, those that mean nothing to JSON included. */
  public Options all() {
    return options;
  }

  public Mode mode() {
    return mode;
  }

  public RootPath root() {
    try {
      return RootPath.parse(options.text(ROOT).orElse(""));
    } catch (IllegalArgumentException noPath) {
      throw options.invalid(ROOT, "a path such as data.items (" + noPath.getMessage() + ")");
    }
  }

  /** The one kind of record to read, if others are to be passed over. */
  public Optional<RecordMatch> only() {
    return RecordMatch.of(options);
  }

  /** The options for the records of files whose folders give these columns, and so their kind. */
  public JsonOptions inFolders(List<String> partitionColumns) {
    return only().filter(match -> match.isInFolderNames(partitionColumns)).isPresent()
        ? new JsonOptions(options.with(Map.of(RecordMatch.OPTION, "")))
        : this;
  }

  /** The layout that {@code multiLine} sets for every file, if it is given. */
  public Optional<Layout> forcedLayout() {
    return options.flag(Options.MULTI_LINE).map(multi -> multi ? Layout.DOCUMENT : Layout.LINES);
  }

  /** Whether a file of other records fails the read. Rescuing keeps their keys, so it need not. */
  public boolean checksKeys() {
    boolean byDefault = options.has(Options.SAMPLE) || options.has(Options.SCHEMA_FILE);
    return options.flag(CHECK_KEYS).orElse(byDefault) && mode != Mode.RESCUE;
  }

  /** Whether code is generated for the schema, if that is not left to the reader. */
  public Optional<Boolean> forcedCodegen() {
    return options.flag(CODEGEN);
  }

  public Charset charset() {
    return options.charset();
  }

  /** Whether a line can be found from any byte of a file. */
  public boolean allowsSplitting() {
    return !forcedLayout().equals(Optional.of(Layout.DOCUMENT))
        && new String(new byte[] {'\n'}, charset()).equals("\n");
  }

  public int maxRecordBytes() {
    return options
        .number(Options.MAX_RECORD_BYTES, 1, LARGEST_MAX_RECORD_BYTES)
        .orElse(DEFAULT_MAX_RECORD_BYTES);
  }

  /**
   * The column for bad data: the rescued column or, in Spark's modes, the corrupt record column.
   */
  public Optional<String> badDataColumn() {
    return mode.isSparks()
        ? options.text(Options.CORRUPT_COLUMN).or(() -> Optional.of("_corrupt_record"))
        : options.text(Options.RESCUED_COLUMN);
  }

  /** The first of Spark's JSON options that is given, affects parsing and is not implemented. */
  public Optional<String> firstUnimplemented(List<String> sparksOptions) {
    return sparksOptions.stream()
        .filter(name -> options.has(name) && !IMPLEMENTED.contains(name))
        .filter(name -> !IRRELEVANT.contains(name))
        .filter(name -> mode.isSparks() || !asksForStandardJson(name))
        .sorted()
        .findFirst();
  }

  private boolean asksForStandardJson(String name) {
    String value = options.text(name).orElse("");
    return name.equals("lineSep")
        ? value.matches("\r\n?|\n")
        : name.startsWith("allow") && value.equalsIgnoreCase("false");
  }
}
