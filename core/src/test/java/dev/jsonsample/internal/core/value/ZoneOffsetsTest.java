package dev.jsonsample.internal.core.value;

import static dev.jsonsample.internal.core.value.IsoTime.MICROS_PER_SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZoneOffsetsTest {
  /** Apia skipped a whole day, and Juneau had one twice. */
  @ParameterizedTest
  @ValueSource(strings = {"UTC", "Europe/Berlin", "Pacific/Apia", "America/Juneau", "Asia/Manila"})
  void timesInAnyOrderGetTheInstantsOfTheJdk(String name) {
    ZoneId zone = ZoneId.of(name);
    ZoneOffsets offsets = new ZoneOffsets(zone);
    Random random = new Random(24);
    for (int i = 0; i < 20_000; i++) {
      long second = 3L * random.nextInt();
      ZoneOffsetTransition near = zone.getRules().nextTransition(Instant.ofEpochSecond(second));
      if (near != null && random.nextBoolean()) {
        second = near.toEpochSecond() + 1800L * (random.nextInt(200) - 100) - random.nextInt(2);
      }
      LocalDateTime local = LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC);

      assertThat(offsets.toUtc(second * MICROS_PER_SECOND))
          .as("%s", local)
          .isEqualTo(local.atZone(zone).toEpochSecond() * MICROS_PER_SECOND);
    }
  }
}
