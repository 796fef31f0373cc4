package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.value.EpochUnit;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Checks a hint's {@code format} and {@code firstYear}, and sets them on a {@link HintNode}. */
final class HintFormats {
  /** Its hundred years end in 9999, as Spark's dates do. */
  private static final int MAX_FIRST_YEAR = 9900;

  private HintFormats() {}

  /** A format reaches through arrays and maps to the dates or times in them. */
  static void setTimeFormat(HintNode node, HintRequest hint) {
    String format = hint.format;
    HintNode leaf = node.innermost();
    if (!leaf.isTemporal()) {
      throw new InvalidHintException(
          "a format needs a date or time to describe",
          "Give the type DATE, TIMESTAMP or TIMESTAMP_NTZ");
    }
    leaf.setText("format", FieldRule.FORMAT, format, hint);
    try {
      TemporalFormat unused =
          TemporalFormat.of((Scalar) Objects.requireNonNull(leaf.type()), leaf.rules());
    } catch (IllegalArgumentException e) {
      throw new InvalidHintException(
          "the format \"" + format + "\" is no pattern (" + e.getMessage() + ")",
          "Use one of "
              + List.of(EpochUnit.values())
              + ", or a DateTimeFormatter pattern such as dd/MM/yyyy");
    }
  }

  static void setNumberStyle(HintNode node, HintRequest hint) {
    String format = hint.format;
    try {
      node.numberStyle =
          node.conflicts.requireSame(
              "number style", node.numberStyle, NumberStyle.of(format), hint);
    } catch (IllegalArgumentException e) {
      throw new InvalidHintException(
          "the format \"" + format + "\" is no number style", "Use \"1,234.5\" or \"1.234,5\"");
    }
  }

  /** Call this once every format is set, since another hint may give it. Zero means none. */
  static void setFirstYear(HintNode node, HintRequest hint) {
    int firstYear = hint.firstYear;
    if (firstYear == 0) {
      return;
    }
    HintNode leaf = node.innermost();
    if (!hasTwoDigitYear(leaf)) {
      throw new InvalidHintException(
          "firstYear needs a format with a two-digit year",
          "Give one, as in format = \"M/d/yy\", or leave firstYear out");
    }
    // A year of one or two digits is the pivot of other libraries, and would mean antiquity here.
    if (firstYear < 100 || firstYear > MAX_FIRST_YEAR) {
      throw new InvalidHintException(
          "firstYear = " + firstYear + " is not a year from 100 to " + MAX_FIRST_YEAR,
          "Give the whole year: firstYear = 1950 reads 50 as 1950, and 49 as 2049");
    }
    leaf.firstYear = leaf.conflicts.requireSame("first year", leaf.firstYear, firstYear, hint);
  }

  /** Warns of each {@code yy} whose century no hint gives, and prepares {@link #checkYear}. */
  static void warnOfTwoDigitYears(HintNode node, Set<HintNode> visited, Diagnostics report) {
    if (!visited.add(node)) {
      return; // It is in a shared class.
    }
    if (node.element() == null && node.firstYear == null && hasTwoDigitYear(node)) {
      warnOfYear(node, "2091", report);
    } else if (node.isTemporal()) {
      Scalar type = (Scalar) Objects.requireNonNull(node.type());
      node.twoDigitYears = TemporalFormat.twoDigitYearsOf(type, node.rules().get(FieldRule.FORMAT));
    }
    node.children().forEach(child -> warnOfTwoDigitYears(child, visited, report));
  }

  /**
   * Warns, once for each hint, of a sample's value with a two-digit year under a lone {@code y}.
   */
  static void checkYear(HintNode leaf, String value, Diagnostics report) {
    if (leaf.twoDigitYears != null
        && leaf.twoDigitYears.parse(value, ZoneOffset.UTC) != TemporalFormat.MISFIT) {
      leaf.twoDigitYears = null;
      warnOfYear(leaf, "0091", report);
    }
  }

  private static void warnOfYear(HintNode leaf, String readAs, Diagnostics report) {
    report.add(
        Problem.TWO_DIGIT_YEAR, leaf, Excerpt.of(leaf.rules().get(FieldRule.FORMAT)), readAs);
  }

  private static boolean hasTwoDigitYear(HintNode leaf) {
    return TemporalFormat.hasTwoDigitYear(leaf.rules().get(FieldRule.FORMAT));
  }
}
