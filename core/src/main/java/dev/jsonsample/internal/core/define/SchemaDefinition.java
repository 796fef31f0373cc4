package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Defines the schema of a {@code @JsonSample} or {@code @CsvSample}: finds its samples, infers
 * their type, and applies the hints and the baseline.
 */
public final class SchemaDefinition {
  private SchemaDefinition() {}

  /**
   * The schema, or nothing if the samples or the hints have an error. A baseline's error is only
   * reported, since its remedy is to copy the new schema. Bad input never throws.
   *
   * @param schemaFile where the caller will write the schema, for messages that say what to copy
   */
  public static Optional<SampleSchema> define(
      SampleRequest request, Resources resources, String schemaFile, Diagnostics report) {
    SampleSchema schema = new SampleSchema(request);
    report.attempt(() -> fromSamples(schema, resources, report));
    if (report.hasErrors()) {
      return Optional.empty();
    }
    report.attempt(() -> new Baseline(schema, schemaFile, report).apply(resources));
    return report.isCutShort() ? Optional.empty() : Optional.of(schema);
  }

  private static void fromSamples(SampleSchema schema, Resources resources, Diagnostics report) {
    SampleRequest request = schema.request;
    if (request.isHandWritten() && request.hints.isEmpty()) {
      throw new Refusal(Problem.NO_SAMPLE, Anchor.ANNOTATION);
    }

    List<Sample> files = locate(request.resources, resources, report);
    List<Sample> samples = new ArrayList<>(files);
    for (int i = 0; i < request.inlineJson.size(); i++) {
      samples.add(Sample.inline(i, request.inlineJson.get(i)));
    }
    JsonSchemaSource imported =
        request.jsonSchema.isEmpty() ? null : new JsonSchemaSource(request, resources);
    SchemaSource source = imported == null ? inferenceFrom(samples, request) : imported;
    String names = samples.stream().map(sample -> sample.name).collect(joining(", "));
    HintNode hints = fromSource(schema, source, names, report);
    if (!report.hasErrors() && !resources.areData()) {
      files.forEach(file -> schema.sampleDigests.put(file.name, file.digest()));
      if (imported != null) {
        imported.finish(schema, hints, samples, report);
      }
    }
  }

  /** Gives the schema the source's types and the hints, which it returns. */
  static HintNode fromSource(
      SampleSchema schema, SchemaSource source, String sourceName, Diagnostics report) {
    HintNode hints = HintResolver.resolve(schema.request, source, report);
    if (report.hasErrors()) {
      return hints;
    }
    source.infer(schema, hints, report);
    if (report.isCutShort()) {
      return hints;
    }
    HintOverlay.apply(hints, schema, report);
    if (schema.record.fields().isEmpty()) {
      throw new Refusal(Problem.NO_FIELDS, Anchor.ANNOTATION, sourceName);
    }
    Limits.checkWidth(schema);
    SampleMatch.addTo(schema);
    return hints;
  }

  private static SchemaSource inferenceFrom(List<Sample> samples, SampleRequest request) {
    return request.csv
        ? (schema, hints, report) -> new CsvSamples(schema, hints, report).infer(samples)
        : (schema, hints, report) -> new JsonSamples(schema, hints, report).infer(samples);
  }

  private static List<Sample> locate(List<String> paths, Resources resources, Diagnostics report) {
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      String path = paths.get(i);
      Anchor anchor = new Anchor("value", i);
      Optional<Resource> file = resources.find(path);
      if (file.isPresent()) {
        samples.add(new Sample(path, anchor, file.get(), resources.areData()));
      } else {
        report.add(Problem.SAMPLE_NOT_FOUND, anchor, path, resources.placesSearched(path));
      }
    }
    return samples;
  }
}
