package dev.jsonsample.internal.core.csv.infer;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.text.Location;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColumnProfileTest {
  private static final List<String> CELLS =
      List.of("7", "1,234", "2.5", "2,5", "007", "N/A", "$5", "true", "2031-05-06", "x");

  @Test
  void splitsMergeIntoTheProfileOfTheWholeAndItsDecidingCellsStandForIt() {
    Random random = new Random(5);
    for (int i = 0; i < 300; i++) {
      List<String> cells =
          random.ints(6, 0, 2 + i % (CELLS.size() - 1)).mapToObj(CELLS::get).collect(toList());
      int split = random.nextInt(cells.size());
      ColumnProfile whole = profile(cells, 0, cells.size());
      ValueProfile later = profile(cells, split, cells.size()).values();
      ColumnProfile merged = ColumnProfile.of(later.merge(profile(cells, 0, split).values()));
      List<String> deciding = merged.decidingCells();

      assertThat(deciding).isEqualTo(whole.decidingCells());
      assertThat(conclusions(merged)).isEqualTo(conclusions(whole));
      assertThat(conclusions(profile(deciding, 0, deciding.size()))).isEqualTo(conclusions(whole));
    }
  }

  private static List<Object> conclusions(ColumnProfile profile) {
    return Arrays.asList(
        profile.kinds(NumberStyle.POINT).keySet(),
        profile.kinds(NumberStyle.COMMA).keySet(),
        profile.provenStyle(),
        profile.ambiguous() == null);
  }

  private static ColumnProfile profile(List<String> cells, int from, int to) {
    ColumnProfile profile = new ColumnProfile(/* inferTemporal= */ true);
    IntStream.range(from, to)
        .forEach(i -> profile.add(cells.get(i), () -> Location.ofByte("a.csv", 0, i)));
    return profile;
  }
}
