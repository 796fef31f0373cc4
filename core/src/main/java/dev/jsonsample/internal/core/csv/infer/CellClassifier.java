package dev.jsonsample.internal.core.csv.infer;

import static dev.jsonsample.internal.core.value.FloatingPoint.MAX_EXACT_INTEGER;

import dev.jsonsample.internal.core.csv.cell.NumberReader;
import dev.jsonsample.internal.core.csv.cell.PlainReader;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.Amounts;
import dev.jsonsample.internal.core.value.FixedPoint;
import dev.jsonsample.internal.core.value.StyledNumber;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.util.regex.Pattern;

/** Finds a CSV cell's {@link CellKind}, by the rules that a read applies. Not thread-safe. */
public final class CellClassifier {

  private static final Pattern EXPONENT_CODE = Pattern.compile("\\d{2,}[eE]\\d+");

  /** What spreadsheets, databases, R and statistics offices write for a missing value. */
  private static final Pattern MARKER =
      Pattern.compile(
          "(?i)#?n/?[ad]|n\\.[ad]\\.|null|\\(null\\)|nil|none|missing|unknown|\\\\N|<na>"
              + "|[-\u2013\u2014.?*]{1,3}|\u2026|#(div/0|value|num|ref|null)!");

  private final boolean inferTemporal;
  private final StyledNumber number = new StyledNumber();
  private final FixedPoint integer = new FixedPoint();

  public CellClassifier(boolean inferTemporal) {
    this.inferTemporal = inferTemporal;
  }

  /** The kind of a cell that is not null, if numbers are in this style. */
  public CellKind kindOf(String cell, NumberStyle style) {
    String trimmed = cell.trim();
    if (number.scan(trimmed, style)) {
      return kindOfNumber(trimmed);
    }
    if (NumberReader.nonFinite(trimmed) != null) {
      return CellKind.NON_FINITE;
    }
    if (PlainReader.BOOLEAN.read(cell) != null) {
      return CellKind.BOOLEAN;
    }
    Scalar temporal = inferTemporal ? TemporalFormat.isoType(cell) : null;
    return temporal == null ? kindOfText(trimmed) : CellKind.giving(temporal);
  }

  private static CellKind kindOfText(String text) {
    if (MARKER.matcher(text).matches()) {
      return CellKind.MARKER;
    }
    return Amounts.currencyOf(text).isEmpty() ? CellKind.TEXT : CellKind.AMOUNT;
  }

  private CellKind kindOfNumber(String text) {
    if (number.isCode()) {
      return CellKind.CODE;
    }
    if (number.hasExponent() && EXPONENT_CODE.matcher(text).matches()) {
      return CellKind.EXPONENT_CODE;
    }
    if (!number.isInteger()) {
      return Double.isFinite(number.toDouble()) ? CellKind.FRACTION : CellKind.CODE;
    }
    if (!integer.setInteger(number, Long.BYTES)) {
      return CellKind.CODE;
    }
    if (integer.low() > MAX_EXACT_INTEGER || integer.low() < -MAX_EXACT_INTEGER) {
      return CellKind.LONG_INTEGER;
    }
    return text.indexOf(' ') >= 0 ? CellKind.SPACED_INTEGER : CellKind.INTEGER;
  }
}
