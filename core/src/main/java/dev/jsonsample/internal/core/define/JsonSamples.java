package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.encode.JsonFileEncoder;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Infers one type from all the JSON samples of an annotation. */
final class JsonSamples {
  private final SampleSchema schema;
  private final HintNode hints;
  private final Diagnostics report;
  private final SampleMatch only;
  private final SampleProfiles profiles;
  private final ValueProfile record;

  JsonSamples(SampleSchema schema, HintNode hints, Diagnostics report) {
    this.schema = schema;
    this.hints = hints;
    this.report = report;
    this.profiles = new SampleProfiles(hints);
    this.record = profiles.record;
    this.only = new SampleMatch(schema.request.only);
  }

  /** Fills in the schema. Where a hint gives a scalar type, the inferred type may be any. */
  void infer(List<Sample> samples) {
    RootPath root = RootAttribute.parse(schema.request.root);
    JsonHintCheck checks = new JsonHintCheck(report);
    for (Sample sample : samples) {
      try (SampleScan scan = new SampleScan(sample, root)) {
        HintedWalker walker =
            new HintedWalker(scan, profiles, schema.request.inferTemporal, checks);
        report.attempt(() -> only.forEachRecord(scan, () -> walker.addRecord(hints)));
        if (scan.hasUnlistedRecord && !root.isEmpty() && !root.isKeyed()) {
          schema.writeOptions.put(JsonFileEncoder.ROOT_IS_ARRAY, "false");
        }
      } catch (IOException e) {
        throw sample.unreadable(e);
      }
    }
    checks.reportMissingRequired();
    schema.quotedCounts.addAll(checks.quotedCounts);
    schema.barePatterns.addAll(checks.barePatterns);
    conclude(root, samples);
  }

  /** Fills in the schema from the profile of records that were read elsewhere, with no hints. */
  void infer(ValueProfile records) {
    record.merge(records);
    conclude(RootAttribute.parse(schema.request.root), List.of());
  }

  private void conclude(RootPath root, List<Sample> samples) {
    if (record.has(Kind.ARRAY)) {
      checkSomeScalar();
    }
    schema.mixedPaths.addAll(profiles.mixedPaths());
    if (!report.isCutShort()) {
      if (!samples.isEmpty()) {
        only.checkSamples(report);
      }
      String advice =
          schema.isTrial ? "" : only.adviceOnKinds(schema.mixedPaths, hints.classes, samples, root);
      new JsonWarnings(report, schema.untypedPaths, advice).checkRecord(profiles, root, hints);
    }

    List<Field> fields = new ArrayList<>(Inference.structOf(record).fields());
    schema.hasSampledKeys = record.fieldCount() > 0;
    if (record.has(Kind.ARRAY)) {
      checkAllPositional();
      fields.sort(comparing(Field::key, PositionalKeys.ORDER));

      schema.inDataOrder = true;
      schema.writeOptions.put(JsonFileEncoder.POSITIONAL, "true");
    }
    RootAttribute.setRecord(schema, root, fields, hints, report);
    profiles.classes.forEach(
        (shared, profile) ->
            schema.sharedTypes.put(
                Objects.requireNonNull(shared.typeName), Inference.structOf(profile)));
  }

  /** The reader takes an array for a record only if every field has a position. */
  private void checkAllPositional() {
    List<String> keys = new ArrayList<>(record.fields().keySet());
    hints.fields().stream().filter(each -> each.added).forEach(hint -> keys.add(hint.path.key()));
    keys.removeIf(PositionalKeys::isPositional);
    if (!keys.isEmpty()) {
      String found =
          "an array of values, which has no position for the field " + Excerpt.of(keys.get(0));
      report.add(Problem.NOT_A_RECORD, Anchor.ANNOTATION, record.locationOf(Kind.ARRAY), found);
    }
  }

  /** An array such as {@code [null, {"a": 1}]} is a list of records with a hole, and no record. */
  private void checkSomeScalar() {
    ValueProfile values = new ValueProfile();
    record.fields().values().forEach(values::merge);
    if (values.has(Kind.NULL) && Inference.jsonTypes(values).equals(List.of(Kind.OBJECT))) {
      throw new Refusal(
          Problem.NOT_A_RECORD, Anchor.ANNOTATION, values.locationOf(Kind.NULL), "null");
    }
  }
}
