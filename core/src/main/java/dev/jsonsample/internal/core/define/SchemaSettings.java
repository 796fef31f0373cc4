package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.json.read.JsonOptions;
import dev.jsonsample.internal.core.json.read.RecordMatch;
import dev.jsonsample.internal.core.read.Options;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;

/**
 * What an annotation would say about a schema, given as a reader's options and plain hints. It is
 * for those who have no compiler: Spark's options, SQL and the command. Immutable.
 */
public final class SchemaSettings implements Serializable {
  /** The option that stands for the annotation's attribute of that name. */
  public static final String INFER_TEMPORAL = "inferTemporal";

  private static final long serialVersionUID = 1;

  final boolean csv;
  private final Options options;
  private final ArrayList<Map<String, String>> hints = new ArrayList<>();

  private SchemaSettings(boolean csv, Options options) {
    this.csv = csv;
    this.options = options;
    infersTemporal();
  }

  /**
   * For JSON, where {@code root}, {@code only} and {@code inferTemporal} shape the schema.
   *
   * @throws IllegalArgumentException if an option is not valid
   */
  public static SchemaSettings json(Options options) {
    return new SchemaSettings(/* csv= */ false, new JsonOptions(options).all());
  }

  /** The same for CSV, where {@code inferTemporal} and all of the reader's options do. */
  public static SchemaSettings csv(Options options) {
    return new SchemaSettings(/* csv= */ true, new CsvOptions(options.asMap()).all());
  }

  /** These settings and one more hint, whose attributes have the names that {@code @Hint} has. */
  public SchemaSettings withHint(Map<String, String> attributes) {
    SchemaSettings more = new SchemaSettings(csv, options);
    more.hints.addAll(hints);
    more.hints.add(Map.copyOf(attributes));
    return more;
  }

  /** These settings with other options. */
  public SchemaSettings withOptions(Options others) {
    SchemaSettings changed = csv ? csv(others) : json(others);
    changed.hints.addAll(hints);
    return changed;
  }

  public Options options() {
    return options;
  }

  public boolean infersTemporal() {
    return options.flag(INFER_TEMPORAL).orElse(false);
  }

  /** The request of an annotation that names these samples. */
  SampleRequest toRequest(Collection<String> samples) {
    PlainAttributes attributes = new PlainAttributes().set(INFER_TEMPORAL, infersTemporal());
    samples.forEach(sample -> attributes.add("value", sample));
    hints.forEach(hint -> hint.forEach(attributes.addHint()::set));
    options.text(JsonOptions.ROOT).ifPresent(root -> attributes.set(JsonOptions.ROOT, root));
    RecordMatch.of(options).ifPresent(only -> setMatch(attributes.annotation("only"), only));
    String name = String.join(", ", samples);
    return new SampleRequest("", name, csv, attributes, csv ? options.asMap() : Map.of());
  }

  private static void setMatch(PlainAttributes attributes, RecordMatch only) {
    attributes.set("path", only.path());
    only.values().forEach(value -> attributes.add("value", value));
  }
}
