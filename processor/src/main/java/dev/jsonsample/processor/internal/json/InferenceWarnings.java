package dev.jsonsample.processor.internal.json;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.define.hint.HintNode;
import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.infer.Inference;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.Shape;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns of each place where the inferred type may not be what was meant, and no hint decides. */
final class InferenceWarnings {
  private static final int KEYS_SHOWN = 3;

  private final Diagnostics report;
  private final Set<FieldPath> untypedPaths = new HashSet<>();

  private InferenceWarnings(Diagnostics report) {
    this.report = report;
  }

  /** Reports the doubts about a record's shape, and returns the paths that have no type. */
  static Set<FieldPath> report(Shape record, HintNode hints, Diagnostics report) {
    InferenceWarnings doubts = new InferenceWarnings(report);
    doubts.fields(FieldPath.ROOT, record, hints);
    return doubts.untypedPaths;
  }

  private void fields(FieldPath path, Shape object, @Nullable HintNode hint) {
    new TreeMap<>(object.fields())
        .forEach(
            (key, shape) -> value(path.child(key), shape, hint == null ? null : hint.field(key)));
  }

  private void value(FieldPath path, Shape shape, @Nullable HintNode hint) {
    List<Kind> types = Inference.jsonTypes(shape);
    if (Inference.isUntyped(shape)) {
      untypedPaths.add(path);
      if (!decides(hint)) {
        warn(Problem.UNTYPED, path, shape.placeOf(Kind.NULL), "is always null");
      }
    } else if (types.size() > 1) {
      Kind first = types.get(0);
      Kind other = types.get(1);
      warn(
          Problem.MIXED_TYPES,
          path,
          shape.placeOf(first),
          first.description(),
          other.description(),
          shape.placeOf(other));
    } else if (!shape.has(Kind.EMPTY_TEXT)) {
      valueOfOneType(path, shape, hint);
    }
  }

  private void valueOfOneType(FieldPath path, Shape shape, @Nullable HintNode hint) {
    if (!shape.fields().isEmpty()) {
      if ((hint == null || hint.type() == null) && DataKeys.in(shape)) {
        warn(Problem.DATA_KEYS, path, shape.placeOf(Kind.OBJECT), someKeys(shape));
      }
      fields(path, shape, hint);
    } else if (shape.has(Kind.ARRAY) || shape.has(Kind.MAP) || shape.has(Kind.OBJECT)) {
      elements(path.element(), shape, hint == null ? null : hint.element());
    } else if (shape.has(Kind.HUGE_INTEGER)) {
      warn(Problem.HUGE_INTEGER, path, shape.placeOf(Kind.HUGE_INTEGER));
    } else if (shape.has(Kind.FRACTION)) {
      places(shape, Kind.LONG_INTEGER, Kind.DECIMAL_INTEGER)
          .limit(1)
          .forEach(at -> warn(Problem.INEXACT_INTEGER, path, at, shape.placeOf(Kind.FRACTION)));
    } else if (Inference.mixesZones(shape)) {
      places(shape, Kind.LOCAL_TIME, Kind.DATE)
          .limit(1)
          .forEach(at -> warn(Problem.MIXED_ZONES, path, shape.placeOf(Kind.ZONED_TIME), at));
    }
  }

  private void elements(FieldPath path, Shape container, @Nullable HintNode hint) {
    if (!container.element().kinds().isEmpty()) {
      value(path, container.element(), hint);
      return;
    }
    untypedPaths.add(path);
    // A map of text holds whatever an empty object may come to hold, so that needs no warning.
    if (container.has(Kind.ARRAY) && !decides(hint)) {
      warn(Problem.UNTYPED, path, container.placeOf(Kind.ARRAY), "is in an always empty array");
    }
  }

  /** Whether a hint gives a type here, itself or by adding a path below. */
  private static boolean decides(@Nullable HintNode hint) {
    return hint != null && (hint.type() != null || hint.added());
  }

  private static Stream<Location> places(Shape shape, Kind... kinds) {
    return Stream.of(kinds).filter(shape::has).map(shape::placeOf).sorted();
  }

  private static String someKeys(Shape object) {
    return object.fields().keySet().stream()
        .sorted()
        .limit(KEYS_SHOWN)
        .map(Excerpt::of)
        .collect(joining(", ", "", object.fieldCount() > KEYS_SHOWN ? ", ..." : ""));
  }

  private void warn(Problem problem, Object... arguments) {
    report.add(problem, Anchor.ANNOTATION, arguments);
  }
}
