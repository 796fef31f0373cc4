package dev.jsonsample.processor.internal.csv;

import dev.jsonsample.internal.core.csv.cell.NumberReader;
import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile.Example;
import dev.jsonsample.internal.core.define.hint.HintNode;
import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One column of the schema: what all samples show of it, its hint, and the field that follows. */
final class Column {
  private record Cell(Location place, String quoted) {}

  private final FieldPath path;
  private final @Nullable HintNode hint;
  private final List<Observation> observations = new ArrayList<>();
  private final Map<CellKind, Cell> kinds = new EnumMap<>(CellKind.class);

  /** A number that the two styles read differently, in a sample that settles neither. */
  private @Nullable Cell doubt;

  private @Nullable NumberStyle style;

  Column(String name, @Nullable HintNode hint) {
    this.path = FieldPath.ROOT.child(name);
    this.hint = hint;
  }

  FieldPath path() {
    return path;
  }

  boolean isUntyped() {
    return kinds.isEmpty();
  }

  void add(Observation observation) {
    ColumnProfile profile = observation.profile();
    Example ambiguous = profile.ambiguous();
    NumberStyle shown = observation.style();
    if (shown == null && ambiguous != null && doubt == null) {
      doubt = cite(observation, ambiguous);
    }
    // A sample with numbers that need its style outweighs those without.
    if (shown != null && (style == null || ambiguous != null || profile.provenStyle() != null)) {
      style = shown;
    }
    profile
        .kinds(Objects.requireNonNullElse(shown, NumberStyle.POINT))
        .forEach((kind, example) -> kinds.putIfAbsent(kind, cite(observation, example)));
    observations.add(observation);
  }

  /** The field, with the hinted type if there is one. Reports what is doubtful about it. */
  Field settle(int sampleCount, Diagnostics report) {
    Type hinted = hint == null ? null : hint.scalar();
    NumberStyle hintedStyle = hint == null ? null : hint.numberStyle();
    if (hint != null) {
      checkHint(hint, report);
    }
    Type type = hinted == null ? inferredType(report) : hinted;
    boolean required = hint != null && hint.required();
    boolean comma =
        NumberReader.reads(type)
            && (hintedStyle == null ? style : hintedStyle) == NumberStyle.COMMA;
    FieldRules rules =
        FieldRules.NONE
            .with(FieldRule.NUMBER_STYLE, comma ? NumberStyle.COMMA : NumberStyle.POINT)
            .with(
                FieldRule.ZERO_PADDED,
                NumberReader.isInferred(type) && kinds.containsKey(CellKind.CODE))
            .with(FieldRule.FORMAT, hint == null ? "" : hint.format())
            .with(FieldRule.REQUIRED, required)
            .with(FieldRule.OPTIONAL, !required && observations.size() < sampleCount);
    return new Field(path.key(), type, rules);
  }

  private void checkHint(HintNode hint, Diagnostics report) {
    Type hinted = hint.scalar();
    if (hint.isContainer() || (hint.added() && hinted == null && observations.isEmpty())) {
      report.add(
          Problem.INVALID_HINT,
          hint.anchor(),
          path,
          "a cell of CSV holds one plain value",
          "Keep it as STRING and parse it in the query; put a name that has a dot in back quotes");
    } else if (doubt != null
        && hinted != null
        && NumberReader.reads(hinted)
        && hint.numberStyle() == null) {
      report.add(
          Problem.INVALID_HINT,
          hint.anchor(),
          path,
          "the mark in "
              + doubt.quoted
              + ", at "
              + doubt.place
              + ", could be decimal or group digits",
          "Say which, with format = \"1,234.5\" or format = \"1.234,5\"");
    }
  }

  private Type inferredType(Diagnostics report) {
    Scalar type = CellKind.typeOf(kinds.keySet());
    if (kinds.isEmpty() && !observations.isEmpty()) {
      Observation first = observations.get(0);
      warn(report, Problem.UNTYPED, first.at(first.firstLine()), "is always empty");
    } else if (type == Scalar.STRING) {
      explainText(report);
    } else if (doubt != null) {
      warn(report, Problem.CSV_NUMBER_STYLE, doubt.place, doubt.quoted);
      return Scalar.STRING;
    }
    Cell wide = kinds.get(CellKind.LONG_INTEGER);
    Cell fraction = kinds.getOrDefault(CellKind.FRACTION, kinds.get(CellKind.NON_FINITE));
    if (type == Scalar.DOUBLE && wide != null && fraction != null) {
      warn(report, Problem.INEXACT_INTEGER, wide.place, fraction.place);
    }
    return type;
  }

  /** Codes, and text with a number here and there, are plainly text. Other mixtures are told. */
  private void explainText(Diagnostics report) {
    List<CellKind> typed = kinds.keySet().stream().filter(CellKind::isTyped).toList();
    if (typed.isEmpty() || kinds.containsKey(CellKind.CODE)) {
      return;
    }
    CellKind first = typed.get(0);
    CellKind last = typed.get(typed.size() - 1);
    Cell text = kinds.get(CellKind.TEXT);
    if (text != null) {
      if (observations.stream().anyMatch(each -> each.profile().isMostlyTyped())) {
        warn(
            report,
            Problem.CSV_STRAY_TEXT,
            text.place,
            text.quoted,
            first.description(),
            at(first));
      }
    } else if (last == CellKind.ZONED_TIME && first.isTemporal()) {
      warn(report, Problem.MIXED_ZONES, at(last), at(first));
    } else if (!first.description().equals(last.description())) {
      warn(
          report,
          Problem.MIXED_TYPES,
          at(last),
          last.description(),
          first.description(),
          at(first));
    }
  }

  private Location at(CellKind kind) {
    return Objects.requireNonNull(kinds.get(kind)).place;
  }

  private void warn(Diagnostics report, Problem problem, Object... details) {
    List<Object> arguments = new ArrayList<>(List.of(details));
    arguments.add(0, path);
    report.add(problem, Anchor.ANNOTATION, arguments.toArray());
  }

  private static Cell cite(Observation observation, Example example) {
    return new Cell(observation.at(example.line()), Excerpt.of(example.cell()));
  }
}
