package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Defines a schema from JSON Schema files in memory. A single quote means a double one. */
final class JsonSchemas implements Resources {
  final PlainAttributes attributes = new PlainAttributes();
  private final Map<String, byte[]> files = new HashMap<>();
  private List<String> messages = List.of();

  /** The annotation names this text, as {@code schemas/main.json}. */
  static JsonSchemas ofText(String schema) {
    return named("schemas/main.json").file("schemas/main.json", schema);
  }

  static JsonSchemas named(String schema) {
    JsonSchemas schemas = new JsonSchemas();
    schemas.attributes.set("schema", schema);
    return schemas;
  }

  /** A record whose one field, {@code a}, has this schema. */
  static JsonSchemas ofField(String schema) {
    return ofText("{'properties':{'a':" + schema + "}}");
  }

  JsonSchemas file(String path, String text) {
    return file(path, text.replace('\'', '"').getBytes(UTF_8));
  }

  JsonSchemas file(String path, byte[] bytes) {
    files.put(path, bytes);
    return this;
  }

  JsonSchemas sample(String text) {
    attributes.add("value", "sample.json");
    return file("sample.json", text);
  }

  JsonSchemas root(String path) {
    attributes.set("root", path);
    return this;
  }

  JsonSchemas match(String path, String value) {
    attributes.annotation("only").set("path", path).add("value", value);
    return this;
  }

  JsonSchemas hint(String path, String attribute, String value) {
    attributes.addHint().set("path", path).set(attribute, value);
    return this;
  }

  /** The schema, whatever the warnings. */
  SampleSchema schema() {
    return define().orElseThrow(() -> new AssertionError(messages));
  }

  /** The record's fields, which must come with no diagnostic. */
  String ddl() {
    String ddl = schema().record.columnsDdl();
    assertThat(messages).isEmpty();
    return ddl;
  }

  /** The class names by path, as in {@code {from=Address, to=Address}}. */
  String classes() {
    Map<String, String> names = new TreeMap<>();
    schema().typeNames.forEach((path, name) -> names.put(path.toString(), name));
    return names.toString();
  }

  /** The message of a problem, which must be the only diagnostic. */
  String only(Problem problem) {
    Optional<SampleSchema> unused = define();
    assertThat(messages).singleElement().asString().startsWith("[" + problem.tag() + "] ");
    return messages.get(0);
  }

  private Optional<SampleSchema> define() {
    Diagnostics report = new Diagnostics();
    SampleRequest request = new SampleRequest("", "Event", false, attributes);
    Optional<SampleSchema> schema = SchemaDefinition.define(request, this, "current.json", report);
    messages = report.diagnostics().stream().map(Diagnostic::message).collect(toList());
    return schema;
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
