package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_DAY;
import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_SECOND;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;

/**
 * Turns local times in one time zone into instants. It caches the interval between two transitions
 * of the zone, so that times near each other cost one subtraction.
 */
final class ZoneOffsets {
  private final ZoneId zone;
  private long cachedFrom;
  private long cachedUntil;
  private long offsetMicros;

  ZoneOffsets(ZoneId zone) {
    this.zone = zone;
  }

  long toUtc(long localMicros) {
    if (localMicros < cachedFrom || localMicros >= cachedUntil) {
      lookUp(Math.floorDiv(localMicros, MICROS_PER_SECOND));
    }
    return localMicros - offsetMicros;
  }

  /**
   * The interval stays a day clear of each transition, where a local time may be skipped or
   * repeated.
   */
  private void lookUp(long localSecond) {
    LocalDateTime local = LocalDateTime.ofEpochSecond(localSecond, 0, ZoneOffset.UTC);
    Instant instant = ZonedDateTime.of(local, zone).toInstant();
    ZoneOffsetTransition before = zone.getRules().previousTransition(instant.plusSeconds(1));
    ZoneOffsetTransition after = zone.getRules().nextTransition(instant);
    offsetMicros = (localSecond - instant.getEpochSecond()) * MICROS_PER_SECOND;
    cachedFrom = before == null ? Long.MIN_VALUE : micros(before) + MICROS_PER_DAY;
    cachedUntil = after == null ? Long.MAX_VALUE : micros(after) - MICROS_PER_DAY;
    if (zone.getRules().getValidOffsets(local).isEmpty()) {
      cachedUntil = cachedFrom; // A skipped time has the offset of the interval before.
    }
  }

  private static long micros(ZoneOffsetTransition change) {
    return change.toEpochSecond() * MICROS_PER_SECOND;
  }
}
