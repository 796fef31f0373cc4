package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.json.decode.ViolationKind;
import dev.jsonsample.internal.core.json.decode.Violations;
import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Reads the samples beside a JSON Schema with the run-time decoder, so that a sample which compiles
 * also reads. It reports the first value at each path that does not fit, or that has no field.
 */
final class SchemaSampleCheck {
  /** Keys may be data, so there is no end to their paths. */
  private static final int MAX_UNKNOWN_KEYS = 100;

  private final Struct record;
  private final RootPath root;
  private final SampleMatch only;
  private final Diagnostics report;
  private final Set<FieldPath> unfit = new HashSet<>();
  private final Set<FieldPath> unknown = new HashSet<>();

  SchemaSampleCheck(Struct record, RootPath root, SampleMatch only, Diagnostics report) {
    this.record = record;
    this.root = root;
    this.only = only;
    this.report = report;
  }

  void check(Sample sample) {
    try (SampleScan scan = new SampleScan(sample, root)) {
      RecordDecoder.Builder settings =
          RecordDecoder.builder(scan.in, record, new TimeSettings(ZoneOffset.UTC, Map.of()))
              .detail(Violations.Detail.ALL);
      RecordDecoder decoder =
          (root.isKeyed() ? settings.unkeyed(RootPath.KEY_COLUMN) : settings).build();
      only.forEachRecord(
          scan,
          () -> {
            if (scan.in.peek() == '[' && !decoder.isPositional()) {
              Location at = scan.locate(scan.in.position());
              throw sample.refusal(Problem.NOT_A_RECORD, at, "an array of values");
            }
            decoder.read();
            decoder.violations().forEach(violation -> report(violation, scan));
          });
    } catch (IOException e) {
      throw sample.unreadable(e);
    }
  }

  private void report(Violation violation, SampleScan scan) {
    FieldPath path = violation.path();
    Anchor anchor = scan.sample.anchor;
    if (violation.kind() == ViolationKind.UNKNOWN_KEY) {
      if (unknown.size() < MAX_UNKNOWN_KEYS && unknown.add(path)) {
        report.add(Problem.KEY_NOT_IN_SCHEMA, anchor, path, scan.locate(violation.start()));
      }
    } else if (unfit.add(path)) {
      String value = Damage.excerpt(scan.in.bytes(), violation.start(), violation.end());
      String expected = violation.expected();
      if (violation.kind() == ViolationKind.KEY_CASE) {
        value = "spelled " + Excerpt.of(violation.key());
        expected = "the key " + Excerpt.of(path.key());
      } else if (violation.kind() == ViolationKind.MISSING) {
        value = value.isEmpty() ? "missing from this object" : value;
        expected += ", which is required";
      }
      Location at = scan.locate(violation.start());
      report.add(Problem.SCHEMA_CONTRADICTED, anchor, path, at, value, expected);
    }
  }
}
