package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.PositionalKeys;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.text.Excerpt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Infers one type from all the JSON samples of an annotation. */
final class JsonSamples {
  private JsonSamples() {}

  static Inferred infer(
      SampleRequest request, List<Sample> samples, HintNode hints, Diagnostics report) {
    RootPath root = parseRoot(request.root);
    ValueProfile record = new ValueProfile();
    JsonHintCheck checks = new JsonHintCheck(report);
    SizeGuard size = new SizeGuard(record);
    for (Sample sample : samples) {
      checks.startSample();
      try (SampleScan scan = new SampleScan(sample, root)) {
        HintedWalker walker = new HintedWalker(scan, request.inferTemporal, checks, size);
        report.attempt(() -> scan.forEachRecord(() -> walker.addRecord(record, hints)));
      } catch (IOException e) {
        throw sample.unreadable(e);
      }
    }
    checks.reportMissingRequired();
    JsonWarnings warnings = new JsonWarnings(report);
    if (!report.isCutShort()) {
      warnings.checkRecord(record, root, hints);
    }
    List<Field> fields = new ArrayList<>(Inference.structOf(record).fields());
    if (record.has(Kind.ARRAY)) {
      checkAllPositional(record, hints, report);
      fields.sort(comparing(Field::key, PositionalKeys.ORDER));
    }
    if (root.isKeyed()) {
      checkKeyColumnIsFree(record, root, hints, report);
      fields.add(0, new Field(RootPath.KEY_COLUMN, Scalar.STRING));
    }
    return new Inferred(
        new Struct(fields),
        warnings.untypedPaths(),
        Inference.mixedPaths(record),
        checks.quotedPaths(),
        new TreeMap<>(root.isEmpty() ? Map.of() : Map.of("root", root.toString())),
        record.has(Kind.ARRAY));
  }

  /** The reader takes an array for a record only if every field has a position. */
  private static void checkAllPositional(ValueProfile record, HintNode hints, Diagnostics report) {
    Stream<String> added =
        hints.fields().stream().filter(HintNode::added).map(hint -> hint.path().key());
    Stream.concat(record.fields().keySet().stream(), added)
        .filter(key -> !PositionalKeys.isPositional(key))
        .findFirst()
        .ifPresent(
            key ->
                report.add(
                    Problem.NOT_A_RECORD,
                    Anchor.ANNOTATION,
                    record.locationOf(Kind.ARRAY),
                    "an array of values, which has no position for the field " + Excerpt.of(key)));
  }

  private static void checkKeyColumnIsFree(
      ValueProfile record, RootPath root, HintNode hints, Diagnostics report) {
    String column = RootPath.KEY_COLUMN;
    HintNode hint = hints.field(column);
    // Spark ignores case, so a field `_Key` would compete for the column too.
    if (record.fields().keySet().stream().anyMatch(column::equalsIgnoreCase)) {
      report.add(
          Problem.INVALID_ATTRIBUTE,
          Anchor.of("root"),
          "root",
          root,
          "the records have a field " + column + " of their own",
          "End root one key earlier, and hint that key as MAP");
    } else if (hint != null && hint.type() != null && hint.scalar() != Scalar.STRING) {
      report.add(
          Problem.INVALID_HINT,
          hint.anchor(),
          hint.path(),
          "a key is always STRING",
          "Cast it in the query");
    }
  }

  private static RootPath parseRoot(String text) {
    try {
      return RootPath.parse(text);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          Problem.INVALID_ATTRIBUTE,
          Anchor.of("root"),
          "root",
          text,
          String.valueOf(e.getMessage()),
          "Join the keys that lead to the array of records by dots, as in data.items");
    }
  }
}
