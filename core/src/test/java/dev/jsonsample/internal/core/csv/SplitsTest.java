package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.csv.text.CsvFile;
import dev.jsonsample.internal.core.read.ReadException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SplitsTest {
  private static final List<String> NAMES = List.of("x", "y");
  private static final List<List<String>> REFUSED = List.of(List.of("refused"));

  @Test
  void splitsAtAnyByteGiveTheRowsOfTheWholeFile() throws IOException {
    Random random = new Random(7);
    BothPaths paths = new BothPaths();
    CsvOptions options = new CsvOptions(Map.of("delimiter", ",", "maxRecordBytes", "60"));
    int compared = 0;
    for (int round = 0; round < 60; round++) {
      // The head is read from the top, so the rows that matter come after it.
      StringBuilder text = new StringBuilder("x,y\n" + "1,a\n".repeat(TableFinder.HEAD_ROWS + 40));
      int top = text.length();
      for (int row = 0; row < 60; row++) {
        text.append(row).append(',').append(hardCell(random, round % 4)).append('\n');
      }
      byte[] file = (text + "footer").getBytes(UTF_8);
      int size = 1 + random.nextInt(120);
      List<List<String>> whole = rowsInSplits(paths, file, top, file.length, options);

      assertThat(rowsInSplits(paths, file, top, size, options))
          .as("%s in splits of %s", text.substring(top), size)
          .isEqualTo(whole);
      compared += whole.equals(REFUSED) ? 0 : 1;
    }
    assertThat(compared).isGreaterThan(45);
    assertThat(paths.reusedRows).isPositive();
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "\"two\nlines\"", "\"\"", "\"stray"})
  void splitReadsTheHeadAndThenFromShortlyBeforeItsStart(String cell) throws IOException {
    CsvOptions options = new CsvOptions(Map.of("maxRecordBytes", "100"));
    byte[] file = ("x,y\n" + ("1," + cell + "\n").repeat(2000)).getBytes(UTF_8);
    List<Long> offsets = new ArrayList<>();
    CsvFile.Input input =
        offset -> {
          offsets.add(offset);
          return Tables.trickle(file, offset);
        };

    assertThat(Tables.rows(() -> TableReader.ofSplit(input, 9000, 9500, options, NAMES)))
        .isNotEmpty();
    assertThat(offsets).containsExactly(0L, 8800L, 0L, 8800L); // Once for each path.
  }

  @Test
  void splitThatOwnsTheStartOfALongCellRefusesIt() {
    String cell = "\"" + "line\n".repeat(340_000) + "\"";
    byte[] file = ("x,y\n" + "1,a\n".repeat(300) + "2," + cell + "\n3,b\n").getBytes(UTF_8);
    CsvFile.Input input = offset -> new ByteArrayInputStream(file, (int) offset, file.length);

    assertThatThrownBy(
            () ->
                Tables.rows(
                    () -> TableReader.ofSplit(input, 500, 2000, new CsvOptions(Map.of()), NAMES)))
        .hasMessageContaining("`multiLine`");
  }

  private static List<List<String>> rowsInSplits(
      BothPaths paths, byte[] file, int from, int size, CsvOptions options) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    try {
      for (int start = from; start < file.length; start += size) {
        long at = start;
        rows.addAll(
            paths.rows(
                () ->
                    TableReader.ofSplit(
                        offset -> Tables.trickle(file, offset), at, at + size, options, NAMES),
                (row, table) -> List.of(row.text(), String.valueOf(table.check(row)))));
      }
    } catch (ReadException openPastTheLimit) {
      return REFUSED;
    }
    return rows;
  }

  /** Cells that tempt a reader to take the inside of quotes for rows, and the reverse. */
  private static String hardCell(Random random, int kind) {
    switch (kind) {
      case 0:
        return RowsTest.quoted(RowsTest.text(random, 8), "\"");
      case 1:
        return RowsTest.text(random, 5);
      case 2:
        return RowsTest.quoted("\n" + "1,a\n".repeat(random.nextInt(3)), "\"");
      default:
        return random.nextInt(9) > 0
            ? "a"
            : RowsTest.quoted("9,b\n".repeat(random.nextInt(20)), "\"");
    }
  }
}
