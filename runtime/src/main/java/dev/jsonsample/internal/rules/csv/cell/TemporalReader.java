package dev.jsonsample.internal.rules.csv.cell;

import dev.jsonsample.internal.rules.schema.Scalar;
import dev.jsonsample.internal.rules.value.TemporalFormat;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Reads dates and times in one format. It tries no other: {@code 03/04/2024} could be two days. */
final class TemporalReader implements CellReader {
  private final Scalar type;
  private final TemporalFormat format;
  private final ZoneId zone;

  TemporalReader(Scalar type, TemporalFormat format, ZoneId zone) {
    this.type = type;
    this.format = format;
    this.zone = zone;
  }

  @Override
  public @Nullable Object read(String cell) {
    long value = format.parse(cell, zone);
    if (value == TemporalFormat.MISFIT) {
      return null;
    }
    if (type == Scalar.DATE) {
      return (int) value;
    }
    return value;
  }

  @Override
  public String remedy(String cell) {
    return cell.chars().anyMatch(Character::isDigit)
        ? "Give the column's hint the `format` that the file uses, such as \"dd/MM/yyyy\"."
        : NULL_OR_TEXT;
  }

  @Override
  public String toString() {
    return format.toString();
  }
}
