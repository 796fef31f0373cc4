package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_DAY;
import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_SECOND;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns local times in one time zone into instants. It caches each interval between two transitions
 * of the zone that it meets, so that times near each other cost one subtraction, and times in no
 * order a binary search.
 */
final class ZoneOffsets {
  /** Two centuries of summer and winter time. */
  private static final int MAX_INTERVALS = 400;

  private final ZoneId zone;

  /** The intervals in order, and the start of each. */
  private final List<OffsetInterval> intervals = new ArrayList<>();

  private long[] starts = new long[0];
  private OffsetInterval last = new OffsetInterval(0, 0, 0);

  ZoneOffsets(ZoneId zone) {
    this.zone = zone;
  }

  long toUtc(long localMicros) {
    return localMicros - (last.contains(localMicros) ? last.offsetMicros : offsetAt(localMicros));
  }

  private long offsetAt(long localMicros) {
    int found = Arrays.binarySearch(starts, localMicros);
    int next = found >= 0 ? found + 1 : -found - 1;
    if (next > 0 && intervals.get(next - 1).contains(localMicros)) {
      last = intervals.get(next - 1);
      return last.offsetMicros;
    }
    OffsetInterval interval = lookUp(Math.floorDiv(localMicros, MICROS_PER_SECOND));
    if (interval.contains(localMicros)) {
      last = interval;
      if (intervals.size() < MAX_INTERVALS) {
        intervals.add(next, interval);
        starts = intervals.stream().mapToLong(known -> known.from).toArray();
      }
    }
    return interval.offsetMicros;
  }

  /**
   * The interval stays a day clear of each transition, where a local time may be skipped or
   * repeated. So it may leave out the time, whose offset it has all the same.
   */
  private OffsetInterval lookUp(long localSecond) {
    LocalDateTime local = LocalDateTime.ofEpochSecond(localSecond, 0, ZoneOffset.UTC);
    Instant instant = ZonedDateTime.of(local, zone).toInstant();
    ZoneOffsetTransition before = zone.getRules().previousTransition(instant.plusSeconds(1));
    ZoneOffsetTransition after = zone.getRules().nextTransition(instant);
    return new OffsetInterval(
        before == null ? Long.MIN_VALUE : micros(before) + MICROS_PER_DAY,
        after == null ? Long.MAX_VALUE : micros(after) - MICROS_PER_DAY,
        (localSecond - instant.getEpochSecond()) * MICROS_PER_SECOND);
  }

  private static long micros(ZoneOffsetTransition change) {
    return change.toEpochSecond() * MICROS_PER_SECOND;
  }

  /** Local times that have one offset. */
  private static final class OffsetInterval {
    final long from;
    final long until;
    final long offsetMicros;

    OffsetInterval(long from, long until, long offsetMicros) {
      this.from = from;
      this.until = until;
      this.offsetMicros = offsetMicros;
    }

    boolean contains(long localMicros) {
      return localMicros >= from && localMicros < until;
    }
  }
}
