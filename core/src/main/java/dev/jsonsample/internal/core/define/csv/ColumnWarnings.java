package dev.jsonsample.internal.core.define.csv;

import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Warns where the type that inference gives a column may not be the one that the user expects. */
final class ColumnWarnings {
  private final FieldPath path;
  private final List<SampleColumn> samples;
  private final Map<CellKind, ValueExample> kinds;
  private final Diagnostics report;

  ColumnWarnings(
      FieldPath path,
      List<SampleColumn> samples,
      Map<CellKind, ValueExample> kinds,
      Diagnostics report) {
    this.path = path;
    this.samples = samples;
    this.kinds = kinds;
    this.report = report;
  }

  void ambiguous(ValueExample number) {
    warn(Problem.CSV_NUMBER_STYLE, number.location(), Excerpt.of(number.text()));
  }

  /** Warns if the column is DOUBLE and has an integer that a double would round. */
  void checkRounding() {
    if (kinds.containsKey(CellKind.LONG_INTEGER)) {
      CellKind cause =
          kinds.containsKey(CellKind.FRACTION) ? CellKind.FRACTION : CellKind.NON_FINITE;
      warn(Problem.INEXACT_INTEGER, at(CellKind.LONG_INTEGER), at(cause));
    }
  }

  /**
   * Says why the column is STRING, unless it is plainly text: codes, or words with a few numbers.
   */
  void explainText() {
    if (kinds.isEmpty() && !samples.isEmpty()) {
      warn(Problem.UNTYPED, samples.get(0).start, "is always empty");
    }
    List<CellKind> typed = kinds.keySet().stream().filter(CellKind::isTyped).collect(toList());
    if (typed.isEmpty() || kinds.containsKey(CellKind.CODE)) {
      return;
    }
    CellKind first = typed.get(0);
    CellKind last = typed.get(typed.size() - 1);
    ValueExample text = kinds.get(CellKind.TEXT);
    if (text != null) {
      if (samples.stream().anyMatch(SampleColumn::isMostlyTyped)) {
        warn(
            Problem.CSV_STRAY_TEXT,
            text.location(),
            Excerpt.of(text.text()),
            first.description(),
            at(first));
      }
    } else if (last == CellKind.ZONED_TIME && first.isTemporal()) {
      warn(Problem.MIXED_ZONES, at(last), at(first));
    } else if (!first.description().equals(last.description())) {
      warn(Problem.MIXED_TYPES, at(last), last.description(), first.description(), at(first));
    }
  }

  private Location at(CellKind kind) {
    return Objects.requireNonNull(kinds.get(kind)).location();
  }

  private void warn(Problem problem, Object... details) {
    report.add(
        problem, Anchor.ANNOTATION, Stream.concat(Stream.of(path), Stream.of(details)).toArray());
  }
}
