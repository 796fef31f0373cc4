package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.csv.cell.NumberReader;
import dev.jsonsample.internal.core.csv.infer.CellKind;
import dev.jsonsample.internal.core.csv.infer.ColumnProfile;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One CSV column across all samples: a profile of its cells, its hint, and its final field. */
final class MergedColumn {
  final FieldPath path;
  final List<SampleColumn> samples = new ArrayList<>();
  final Map<CellKind, ValueExample> kinds = new EnumMap<>(CellKind.class);
  private final @Nullable HintNode hint;

  /** A number that the two styles read differently, in a sample that proves neither style. */
  private @Nullable ValueExample ambiguous;

  private @Nullable NumberStyle style;

  MergedColumn(String name, @Nullable HintNode hint) {
    this.path = FieldPath.ROOT.child(name);
    this.hint = hint;
  }

  void add(SampleColumn column) {
    ColumnProfile profile = column.profile;
    if (column.style == null && ambiguous == null) {
      ambiguous = profile.ambiguous();
    }
    // A sample with numbers that need its style outweighs those without.
    boolean needsStyle = profile.ambiguous() != null || profile.provenStyle() != null;
    if (column.style != null && (style == null || needsStyle)) {
      style = column.style;
    }
    column.kinds().forEach(kinds::putIfAbsent);
    samples.add(column);
  }

  /** The field, with the hinted type if there is one. Reports what the user should know of it. */
  Field toField(int sampleCount, Diagnostics report) {
    if (hint != null) {
      checkHint(hint, report);
    }
    Type hinted = hint == null ? null : hint.scalar();
    Type type = hinted == null ? inferredType(report) : hinted;
    FieldRules rules = hint == null ? FieldRules.NONE : hint.rules();
    if (samples.size() < sampleCount && !rules.get(FieldRule.REQUIRED)) {
      rules = rules.with(FieldRule.OPTIONAL, true);
    }
    return new Field(path.key(), type, type.isNumeric() ? withNumberRules(rules, type) : rules);
  }

  private FieldRules withNumberRules(FieldRules rules, Type type) {
    NumberStyle hinted = hint == null ? null : hint.numberStyle;
    NumberStyle inferred = Objects.requireNonNullElse(style, NumberStyle.POINT);
    String currency =
        samples.stream()
            .map(each -> each.currency)
            .filter(sign -> !sign.isEmpty())
            .findFirst()
            .orElse("");
    boolean zeroPadded = NumberReader.isInferred(type) && kinds.containsKey(CellKind.CODE);
    return rules
        .with(FieldRule.CURRENCY, currency)
        .with(FieldRule.PARENTHESES, samples.stream().anyMatch(each -> each.hasParentheses))
        .with(FieldRule.NUMBER_STYLE, hinted == null ? inferred : hinted)
        .with(FieldRule.ZERO_PADDED, zeroPadded);
  }

  private void checkHint(HintNode hint, Diagnostics report) {
    Type hinted = hint.scalar();
    boolean needsStyle = hinted != null && hinted.isNumeric() && hint.numberStyle == null;
    if (hint.isContainer() || (hint.added && hinted == null && samples.isEmpty())) {
      report.add(
          Problem.INVALID_HINT,
          hint,
          "a cell of CSV holds one plain value",
          "Keep it as STRING and parse it in the query; put a name that has a dot in back quotes");
    } else if (hinted == Scalar.VARIANT) {
      String remedy = "Keep it as STRING, and call parse_json in the query if its cells hold JSON";
      report.add(Problem.INVALID_HINT, hint, "VARIANT is for JSON samples only", remedy);
    } else if (ambiguous != null && needsStyle) {
      String reason =
          String.format(
              "the mark in %s, at %s, could be decimal or group digits",
              Excerpt.of(ambiguous.text()), ambiguous.location());
      String remedy = "Say which, with format = \"1,234.5\" or format = \"1.234,5\"";
      report.add(Problem.INVALID_HINT, hint, reason, remedy);
    }
  }

  private Scalar inferredType(Diagnostics report) {
    Scalar type = CellKind.typeOf(kinds.keySet());
    CsvWarnings warnings = new CsvWarnings(this, report);
    if (type == Scalar.STRING) {
      warnings.explainText();
    } else if (ambiguous != null) {
      report.warn(
          Problem.CSV_NUMBER_STYLE, path, ambiguous.location(), Excerpt.of(ambiguous.text()));
      return Scalar.STRING;
    } else if (type == Scalar.DOUBLE) {
      warnings.checkRounding();
    }
    return type;
  }
}
