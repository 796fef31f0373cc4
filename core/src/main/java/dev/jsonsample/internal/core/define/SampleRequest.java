package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The attributes of a {@code @JsonSample} or {@code @CsvSample}. An omitted one is empty. */
public final class SampleRequest {

  /** The package of the annotated type, and so of the generated ones. */
  public final String packageName;

  /** The name of the POJO, given or derived. */
  public final String name;

  /** The paths of the sample files. */
  final List<String> resources;

  /** The samples that are written in the annotation. */
  final List<String> inlineJson;

  /** The path of the JSON Schema that gives the types. */
  final String jsonSchema;

  final String root;

  /** The one kind of record that the type is for, or null for all. */
  public final @Nullable RecordMatch only;

  public final boolean inferTemporal;
  public final boolean records;
  public final String baseline;
  final boolean keepOrder;
  public final List<HintRequest> hints;
  public final boolean csv;

  /** The CSV reader's options that depart from their defaults. Each has its attribute's name. */
  final Map<String, String> csvOptions;

  public SampleRequest(String packageName, String name, boolean csv, AttributeValues attributes) {
    this(packageName, name, csv, attributes, csv ? csvOptionsOf(attributes) : Map.of());
  }

  SampleRequest(
      String packageName,
      String name,
      boolean csv,
      AttributeValues attributes,
      Map<String, String> csvOptions) {
    this.packageName = packageName;
    this.name = name;
    this.csv = csv;
    this.resources = attributes.strings("value");
    this.inlineJson = csv ? List.of() : attributes.strings("json");
    this.jsonSchema = csv ? "" : attributes.string("schema");
    this.root = csv ? "" : attributes.string("root");
    this.only = csv ? null : SampleMatch.parse(attributes.annotation("only"));
    this.inferTemporal = attributes.flag("inferTemporal");
    this.records = attributes.flag("records");
    this.baseline = attributes.string("baseline");
    this.keepOrder = attributes.flag("keepOrder");
    this.hints = hintsOf(attributes.annotations("hints"));
    this.csvOptions = csvOptions;
  }

  private static List<HintRequest> hintsOf(List<? extends AttributeValues> hints) {
    return IntStream.range(0, hints.size())
        .mapToObj(i -> new HintRequest(new Anchor("hints", i), hints.get(i)))
        .collect(toList());
  }

  private static Map<String, String> csvOptionsOf(AttributeValues attributes) {
    Map<String, String> options = new HashMap<>();
    options.put(CsvOptions.DELIMITER, attributes.string("delimiter"));
    options.put(Options.ENCODING, attributes.string("encoding"));
    options.put(CsvOptions.ESCAPE, attributes.string("escape"));
    options.put(CsvOptions.HEADER, attributes.flag("header") ? "" : "false");
    options.put(CsvOptions.KEEP_EMPTY_TEXT, attributes.flag("keepEmptyText") ? "true" : "");
    options.put(CsvOptions.NULL_VALUES, String.join("\n", attributes.strings("nullValues")));
    // An empty value means the default, except that an empty quote turns quoting off.
    options.values().removeIf(String::isEmpty);
    options.put(CsvOptions.QUOTE, attributes.string("quote"));
    options.remove(Options.ENCODING, "UTF-8");
    options.remove(CsvOptions.QUOTE, "\"");
    // Left out, the escape is the quote, whichever that is.
    options.remove(CsvOptions.ESCAPE, "\"");
    return options;
  }

  public String qualifiedName() {
    return packageName.isEmpty() ? name : packageName + "." + name;
  }

  /** Whether the hints are the whole schema. */
  boolean isHandWritten() {
    return resources.isEmpty() && inlineJson.isEmpty() && jsonSchema.isEmpty();
  }

  /** Whether the hint's path becomes a field even if no sample has it. */
  boolean adds(HintRequest hint) {
    return hint.add || isHandWritten();
  }
}
