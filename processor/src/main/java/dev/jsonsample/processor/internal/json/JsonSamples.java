package dev.jsonsample.processor.internal.json;

import dev.jsonsample.internal.core.define.hint.HintNode;
import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.report.Refusal;
import dev.jsonsample.internal.core.define.request.SampleRequest;
import dev.jsonsample.internal.core.define.sample.Sample;
import dev.jsonsample.internal.core.define.schema.Inferred;
import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.Shape;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Infers one type from all the JSON samples of an annotation. */
public final class JsonSamples {
  private JsonSamples() {}

  public static Inferred infer(
      SampleRequest request, List<Sample> samples, HintNode hints, Diagnostics report) {
    FieldPath root = parseRoot(request.root);
    Shape record = new Shape();
    HintChecks checks = new HintChecks(report);
    SizeGuard size = new SizeGuard(record);
    SampleParser.Reading reading =
        parser -> {
          size.startSample();
          var observer = new RecordObserver(parser, request.inferTemporal, checks, size);
          new RecordFinder(parser, root, unused -> observer.value(record, hints)).findAll();
        };
    for (Sample sample : samples) {
      report.attempt(() -> SampleParser.parse(sample, reading));
    }
    checks.reportMissingRequired();
    return new Inferred(
        Inference.structOf(record),
        report.isCutShort() ? Set.of() : InferenceWarnings.report(record, hints, report),
        mixedPaths(FieldPath.ROOT, record).collect(Collectors.toSet()),
        checks.quotedPaths(),
        new TreeMap<>(root.isRoot() ? Map.of() : Map.of("root", root.toString())));
  }

  private static Stream<FieldPath> mixedPaths(FieldPath path, Shape shape) {
    boolean emptyTextApart =
        shape.has(Kind.EMPTY_TEXT)
            && !Inference.jsonTypes(shape).stream()
                .allMatch(kind -> kind.description().equals(Kind.TEXT.description()));
    if (Inference.jsonTypes(shape).size() > 1 || emptyTextApart) {
      return Stream.of(path);
    }
    return Stream.concat(
        shape.fields().entrySet().stream()
            .flatMap(field -> mixedPaths(path.child(field.getKey()), field.getValue())),
        shape.hasElements() ? mixedPaths(path.element(), shape.element()) : Stream.of());
  }

  private static FieldPath parseRoot(String text) {
    try {
      return FieldPath.parse(text);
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
