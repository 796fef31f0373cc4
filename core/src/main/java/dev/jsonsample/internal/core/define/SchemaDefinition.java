package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Defines the schema of a request: finds its samples, infers their type, and applies the hints and
 * the baseline.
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
    try {
      return fromSamples(request, resources, report)
          .map(schema -> new Baseline(request, schemaFile, report).apply(schema, resources));
    } catch (Refusal refusal) {
      report.add(refusal);
      return Optional.empty();
    }
  }

  private static Optional<SampleSchema> fromSamples(
      SampleRequest request, Resources resources, Diagnostics report) {
    if (request.isHandWritten() && request.hints.isEmpty()) {
      throw new Refusal(Problem.NO_SAMPLE, Anchor.ANNOTATION);
    }
    HintNode hints = HintTree.of(request, report);
    List<Sample> files = locate(request.resources, resources, report);
    if (report.hasErrors()) {
      return Optional.empty();
    }
    List<Sample> samples = new ArrayList<>(files);
    for (int i = 0; i < request.inlineJson.size(); i++) {
      samples.add(Sample.inline(i, request.inlineJson.get(i)));
    }
    Inferred inferred = infer(request, samples, hints, report);
    if (report.isCutShort()) {
      return Optional.empty();
    }
    SampleSchema schema = HintOverlay.apply(request, hints, inferred, digests(files), report);
    if (schema.record.fields().isEmpty()) {
      String names = samples.stream().map(Sample::name).collect(joining(", "));
      throw new Refusal(Problem.NO_FIELDS, Anchor.ANNOTATION, names);
    }
    Limits.checkWidth(request.name, schema.record);
    return report.hasErrors() ? Optional.empty() : Optional.of(schema);
  }

  private static List<Sample> locate(List<String> paths, Resources resources, Diagnostics report) {
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < paths.size(); i++) {
      String path = paths.get(i);
      Anchor anchor = new Anchor("value", i);
      resources
          .find(path)
          .ifPresentOrElse(
              resource -> samples.add(new Sample(path, anchor, resource)),
              () ->
                  report.add(
                      Problem.SAMPLE_NOT_FOUND, anchor, path, resources.placesSearched(path)));
    }
    return samples;
  }

  private static Inferred infer(
      SampleRequest request, List<Sample> samples, HintNode hints, Diagnostics report) {
    return request.csv == null
        ? JsonSamples.infer(request, samples, hints, report)
        : CsvSamples.infer(request, samples, hints, report);
  }

  private static SortedMap<String, String> digests(List<Sample> files) {
    SortedMap<String, String> digests = new TreeMap<>();
    files.forEach(file -> digests.put(file.name(), file.digest()));
    return digests;
  }
}
