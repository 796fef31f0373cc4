package dev.jsonsample.internal.core.drift;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.PlainAttributes;
import dev.jsonsample.internal.core.define.Resource;
import dev.jsonsample.internal.core.define.Resources;
import dev.jsonsample.internal.core.define.SampleRequest;
import dev.jsonsample.internal.core.define.SampleSchema;
import dev.jsonsample.internal.core.define.SchemaDefinition;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The samples and attributes of an annotation. In any text, a single quote means a double one. */
final class Annotation implements Resources {
  private final List<byte[]> samples = new ArrayList<>();
  private final boolean csv;
  private final PlainAttributes attributes;

  private Annotation(boolean csv, PlainAttributes attributes, String... lines) {
    this.csv = csv;
    this.attributes = attributes;
    if (lines.length > 0) {
      addSample(bytesOf(lines));
    }
  }

  static Annotation json(String... sample) {
    return new Annotation(/* csv= */ false, new PlainAttributes(), sample);
  }

  static Annotation csv(String... sample) {
    return csv(new PlainAttributes().add("nullValues", "n/a"), sample);
  }

  static Annotation csv(PlainAttributes attributes, String... sample) {
    return new Annotation(/* csv= */ true, attributes, sample);
  }

  /** A schema with a required field, a format, a struct, an array and a map. */
  static Annotation parcel() {
    return json("{'id':1,'kg':1.5,'note':'x','to':{'city':'Oslo','floor':2},"
            + "'scans':[{'at':1700000000,'depot':4}],'fees':{'toll':3}}")
        .required("id", "", "")
        .hint("scans[].at", "TIMESTAMP", "epochSeconds")
        .hint("fees", "MAP", "");
  }

  static byte[] bytesOf(String... lines) {
    return (String.join("\n", lines).replace('\'', '"') + "\n").getBytes(UTF_8);
  }

  Annotation root(String path) {
    attributes.set("root", path);
    return this;
  }

  Annotation only(String path, String value) {
    attributes.annotation("only").set("path", path).add("value", value);
    return this;
  }

  Annotation inferTemporal() {
    attributes.set("inferTemporal", true);
    return this;
  }

  Annotation hint(String path, String type, String format) {
    return hint(path, type, format, 0, false);
  }

  Annotation required(String path, String type, String format) {
    return hint(path, type, format, 0, true);
  }

  Annotation hint(String path, String type, String format, int firstYear, boolean required) {
    attributes
        .addHint()
        .set("path", path)
        .set("type", type)
        .set("format", format)
        .set("firstYear", firstYear)
        .set("required", required);
    return this;
  }

  Annotation addSample(byte[] sample) {
    attributes.add("value", String.valueOf(samples.size()));
    samples.add(sample);
    return this;
  }

  /** The schema that the processor would give. */
  SampleSchema schema() {
    SampleRequest request = new SampleRequest("", "T", csv, attributes);
    Diagnostics report = new Diagnostics();
    Optional<SampleSchema> schema = SchemaDefinition.define(request, this, "", report);
    assertThat(schema)
        .as(
            () ->
                report.diagnostics().stream()
                    .map(each -> each.message())
                    .collect(Collectors.joining("\n")))
        .isPresent();
    return schema.orElseThrow();
  }

  String ddl() {
    return schema().record.columnsDdl();
  }

  Check check(String... data) throws IOException {
    return new Check(schema(), bytesOf(data));
  }

  /** Adds the sample that a check wrote, and checks the same data again. */
  Check recheck(Check before) throws IOException {
    return new Check(addSample(before.sample).schema(), before.data);
  }

  @Override
  public Optional<Resource> find(String path) {
    return Optional.of(() -> new ByteArrayInputStream(samples.get(Integer.parseInt(path))));
  }

  @Override
  public String placesSearched(String path) {
    return "";
  }
}
