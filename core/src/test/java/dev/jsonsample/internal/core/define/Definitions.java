package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.Struct;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Defines a schema from texts in memory. In a sample, a single quote means a double one. */
final class Definitions implements Resources {
  private static final Pattern ATTRIBUTE = Pattern.compile("(\\w+) = (?:'([^']*)'|([-\\w]+))");

  private final Map<String, byte[]> files = new HashMap<>();
  private final PlainAttributes attributes = new PlainAttributes();
  private boolean csv;
  private Diagnostics report;

  static Definitions json(String sample) {
    return new Definitions().sample("sample.json", sample);
  }

  /** The hints are the whole schema. */
  static Definitions byHand() {
    return new Definitions();
  }

  /** With an empty sample, the hints are the whole schema. */
  static Definitions csv(String sample, boolean header) {
    Definitions definitions = new Definitions();
    definitions.csv = true;
    definitions.attributes.set("header", header);
    return sample.isEmpty() ? definitions : definitions.sample("sample.csv", sample);
  }

  static Definitions csv(byte[] sample, String encoding) {
    Definitions definitions = csv("replaced", true);
    definitions.files.put("sample.csv", sample);
    definitions.attributes.set("encoding", encoding);
    return definitions;
  }

  private Definitions sample(String name, String text) {
    attributes.add("value", name);
    files.put(name, text.replace('\'', '"').getBytes(UTF_8));
    return this;
  }

  /** Adds a hint for each list of attributes, such as {@code path = 'a', add = true}. */
  Definitions hints(String... attributeLists) {
    for (String list : attributeLists) {
      PlainAttributes hint = attributes.addHint();
      ATTRIBUTE
          .matcher(list)
          .results()
          .forEach(each -> hint.set(each.group(1), each.group(each.group(2) == null ? 3 : 2)));
    }
    return this;
  }

  Definitions baseline(Definitions earlier) {
    return baseline(SchemaWriter.write(earlier.record()).getBytes(UTF_8));
  }

  Definitions baseline(byte[] file) {
    files.put("base.json", file);
    attributes.set("baseline", "base.json");
    return this;
  }

  Definitions root(String path) {
    attributes.set("root", path);
    return this;
  }

  Definitions match(String path, String... values) {
    PlainAttributes only = attributes.annotation("only").set("path", path);
    List.of(values).forEach(value -> only.add("value", value));
    return this;
  }

  /** Replaces the JSON sample by these bytes. */
  Definitions bytes(byte[] sample) {
    files.put("sample.json", sample);
    return this;
  }

  Definitions keepOrder() {
    attributes.set("keepOrder", true);
    return this;
  }

  Definitions inferTemporal() {
    attributes.set("inferTemporal", true);
    return this;
  }

  /** The schema, whatever the diagnostics. */
  SampleSchema schema() {
    return define().orElseThrow(() -> new AssertionError(reported()));
  }

  /** The type of a record, whatever the diagnostics. */
  Struct record() {
    return schema().record;
  }

  /** The schema, which must come with no diagnostic. */
  SampleSchema silentSchema() {
    Optional<SampleSchema> schema = define();
    assertThat(reported()).isEmpty();
    return schema.orElseThrow();
  }

  /** The type of a record, which must come with no diagnostic. */
  Struct silent() {
    return silentSchema().record;
  }

  /** The message of a problem, which must be the only diagnostic. */
  String only(Problem problem) {
    Optional<SampleSchema> unused = define();
    assertThat(reported()).singleElement().asString().startsWith("[" + problem.tag() + "] ");
    return reported().get(0);
  }

  /** Every message, for a case that has several. */
  List<String> reportedAfterDefining() {
    Optional<SampleSchema> unused = define();
    return reported();
  }

  private List<String> reported() {
    return report.diagnostics().stream().map(each -> each.message()).collect(toList());
  }

  private Optional<SampleSchema> define() {
    report = new Diagnostics();
    List<SampleRequest> request = new ArrayList<>();
    report.attempt(() -> request.add(new SampleRequest("", "Event", csv, attributes)));
    return request.stream()
        .findAny()
        .flatMap(each -> SchemaDefinition.define(each, this, "current.json", report));
  }

  @Override
  public Optional<Resource> find(String path) {
    return Optional.ofNullable(files.get(path)).map(bytes -> () -> new ByteArrayInputStream(bytes));
  }

  @Override
  public String placesSearched(String path) {
    return "memory";
  }
}
