package dev.jsonsample.internal.core.csv.cell;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_SECOND;

import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.value.IsoTime;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads dates and times in one format. It tries no other: {@code 03/04/2024} could be two days. */
final class TemporalReader implements CellReader {
  private static final int MAX_ISO_LENGTH = "2024-03-01T10:00:00.123456789+02:00".length();

  private final Scalar type;
  private final TemporalFormat format;
  private final ZoneId zone;
  private final IsoTime iso = new IsoTime();
  private final byte[] bytes = new byte[MAX_ISO_LENGTH];

  TemporalReader(Scalar type, TemporalFormat format, ZoneId zone) {
    this.type = type;
    this.format = format;
    this.zone = zone;
  }

  @Override
  public @Nullable Object read(String cell) {
    long value = format.isIso() && scans(cell) ? scanned() : format.parse(cell, zone);
    if (value == TemporalFormat.MISFIT) {
      return null;
    }
    if (type == Scalar.DATE) {
      return (int) value;
    }
    return value;
  }

  /** Whether the cell has one of the usual spellings, which need no slow general parser. */
  private boolean scans(String cell) {
    if (cell.length() > bytes.length) {
      return false;
    }
    for (int i = 0; i < cell.length(); i++) {
      bytes[i] = (byte) Math.min(cell.charAt(i), Byte.MAX_VALUE);
    }
    return iso.scan(bytes, 0, cell.length());
  }

  private long scanned() {
    long local = iso.localMicros();
    if (type == Scalar.DATE) {
      return iso.hasTime() ? TemporalFormat.MISFIT : local / IsoTime.MICROS_PER_DAY;
    }
    if (iso.hasOffset()) {
      return type == Scalar.TIMESTAMP ? iso.utcMicros() : TemporalFormat.MISFIT;
    }
    if (type == Scalar.TIMESTAMP_NTZ) {
      return local;
    }
    long seconds = Math.floorDiv(local, MICROS_PER_SECOND);
    long utc = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC).atZone(zone).toEpochSecond();
    return local + (utc - seconds) * MICROS_PER_SECOND;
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
