package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Location;
import dev.jsonsample.internal.core.value.Amounts;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Warns where the inferred type of a CSV sample's column may not be what the user expects. */
final class CsvWarnings {
  private final FieldPath path;
  private final List<SampleColumn> samples;
  private final Map<CellKind, ValueExample> kinds;
  private final Diagnostics report;

  CsvWarnings(MergedColumn column, Diagnostics report) {
    this.path = column.path;
    this.samples = column.samples;
    this.kinds = column.kinds;
    this.report = report;
  }

  /** Warns if the column is DOUBLE and has an integer that a double would round. */
  void checkRounding() {
    if (kinds.containsKey(CellKind.LONG_INTEGER)) {
      CellKind cause =
          kinds.containsKey(CellKind.FRACTION) ? CellKind.FRACTION : CellKind.NON_FINITE;
      report.warn(Problem.INEXACT_INTEGER, path, at(CellKind.LONG_INTEGER), at(cause));
    }
  }

  /**
   * Says why the column is STRING, unless it is plainly text: codes, or words with a few numbers.
   */
  void explainText() {
    if (kinds.isEmpty() && !samples.isEmpty()) {
      report.warn(Problem.UNTYPED, path, samples.get(0).start, "is always empty");
    }
    if (kinds.containsKey(CellKind.CODE)) {
      return;
    }
    List<CellKind> typed = kinds.keySet().stream().filter(CellKind::isTyped).collect(toList());
    ValueExample amount = kinds.get(CellKind.AMOUNT);
    ValueExample text = kinds.getOrDefault(CellKind.TEXT, kinds.get(CellKind.MARKER));
    if (amount != null && !kinds.containsKey(CellKind.TEXT)) {
      report.warn(Problem.CSV_CURRENCY, path, amount.location(), Excerpt.of(amount.text()));
    }
    if (typed.isEmpty()) {
      return;
    }
    if (text != null && text.text().isEmpty()) {
      warnMixed(CellKind.TEXT, typed.get(0)); // Empty text cannot be listed in nullValues.
    } else if (text != null) {
      explainStrayText(text, typed);
    } else if (amount == null) {
      explainMixture(typed.get(0), typed.get(typed.size() - 1));
    }
  }

  /** Null markers such as N/A are always reported; other text only if most cells have a type. */
  private void explainStrayText(ValueExample text, List<CellKind> typed) {
    boolean onlyMarkers = !kinds.containsKey(CellKind.TEXT);
    if ((onlyMarkers && CellKind.typeOf(Set.copyOf(typed)) != Scalar.STRING)
        || samples.stream().anyMatch(SampleColumn::isMostlyTyped)) {
      CellKind kind = typed.get(0);
      String cell = Excerpt.of(text.text());
      report.warn(
          Problem.CSV_STRAY_TEXT,
          path,
          text.location(),
          cell,
          kind.description(),
          at(kind),
          remedyFor(text.text()));
    }
  }

  /** A negative number as accountants write it must not be listed as null, which would lose it. */
  private String remedyFor(String text) {
    if (text.startsWith("(") && isAmount(text)) {
      return String.format(
          "To read parentheses as negative: @Hint(path = \"%s\", type = \"DECIMAL(19,4)\")",
          Problem.inJavaLiteral(path));
    }
    if (text.endsWith("-") && isAmount(text.substring(0, text.length() - 1))) {
      return "No hint reads a minus after a number: export it in front, or move it in the query";
    }
    return Stream.concat(samples.stream().flatMap(each -> each.markers.stream()), Stream.of(text))
        .distinct()
        .map(Excerpt::shorten)
        .map(JsonText::quote)
        .collect(joining(", ", "If that text stands for null, add it to nullValues = {", "}"));
  }

  private static boolean isAmount(String text) {
    return StyledNumber.isNumber(Amounts.toNumber(text, Amounts.currencyOf(text)));
  }

  private void explainMixture(CellKind first, CellKind last) {
    if (last == CellKind.ZONED_TIME && first.isTemporal()) {
      report.warn(Problem.MIXED_ZONES, path, at(last), at(first));
    } else if (!first.description().equals(last.description())) {
      warnMixed(last, first);
    } else if (kinds.containsKey(CellKind.EXPONENT_CODE) && kinds.containsKey(CellKind.FRACTION)) {
      warnMixed(CellKind.EXPONENT_CODE, CellKind.FRACTION);
    }
  }

  private void warnMixed(CellKind here, CellKind there) {
    report.warn(
        Problem.MIXED_TYPES,
        path,
        at(here),
        here.description(),
        there.description(),
        at(there),
        "");
  }

  private Location at(CellKind kind) {
    return Objects.requireNonNull(kinds.get(kind)).location();
  }
}
