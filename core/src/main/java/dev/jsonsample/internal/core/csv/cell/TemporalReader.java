package dev.jsonsample.internal.core.csv.cell;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.TemporalFormat;
import dev.jsonsample.internal.core.value.TemporalParser;
import dev.jsonsample.internal.core.value.TimeAdvice;
import org.jspecify.annotations.Nullable;

/** Parses CSV cells as dates or times in one format only, as {@code 03/04/2024} is ambiguous. */
final class TemporalReader implements CellReader {
  private final Scalar type;
  private final TemporalParser parser;

  TemporalReader(Scalar type, FieldRules rules, CsvOptions options) {
    this.type = type;
    this.parser = TemporalParser.of(type, rules, options.zone(), options.formatOf(type));
  }

  @Override
  public @Nullable Object read(String cell) {
    long value = parser.parse(cell);
    if (value == TemporalFormat.MISFIT) {
      return null;
    }
    if (type == Scalar.DATE) {
      return (int) value;
    }
    return value;
  }

  @Override
  public long readWord(byte[] bytes, int start, int end) {
    long value = parser.parseUsual(bytes, start, end);
    return type == Scalar.DATE && value != NO_WORD ? Integer.toUnsignedLong((int) value) : value;
  }

  @Override
  public String remedy(String cell) {
    return cell.chars().anyMatch(Character::isDigit) ? TimeAdvice.of(cell) : NULL_OR_TEXT;
  }

  @Override
  public String toString() {
    return parser.toString();
  }
}
