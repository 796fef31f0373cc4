package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.csv.bind.RowProjector;
import dev.jsonsample.internal.core.csv.bind.TableBinding;
import dev.jsonsample.internal.core.csv.table.TableFinder;
import dev.jsonsample.internal.core.csv.table.TableReader;
import dev.jsonsample.internal.core.read.Markers;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.schema.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A checked read of damaged CSV neither loses a row nor repeats one. */
class CheckedRowsTest {
  private static final List<Field> COLUMNS = Tables.columnsIn("a STRING!, n BIGINT, z STRING!");
  private static final CsvOptions OPTIONS = new CsvOptions(Map.of());
  private static final List<String> SLIPS = List.of("", "\"", "\"\"", ",", "x", "\n", "\r");

  @Test
  void eachRowIsInOneValueOrOneProblem() throws IOException {
    Random random = new Random(3);
    long problems = 0;
    for (int round = 0; round < 150; round++) {
      // Half of the files have their damage in the head, from which the table is found.
      String head = "a,n,z\n" + "x,1,y\n".repeat(round % 2 * TableFinder.HEAD_ROWS + 1);
      String body = damagedRows(random);
      byte[] file = (head + body).getBytes(UTF_8);
      ReadCounts counts = new ReadCounts();
      List<String> whole = rows(file, 0, file.length, counts);
      List<String> split = rows(file, 0, head.length(), new ReadCounts());
      int size = 20 + random.nextInt(120);
      for (int start = head.length(); start < file.length; start += size) {
        split.addAll(rows(file, start, start + size, new ReadCounts()));
      }

      assertThat(Markers.in(String.join("", whole))).as(body).isEqualTo(Markers.in(body));
      assertThat(split).as("%s in splits of %s", body, size).isEqualTo(whole);
      assertThat(counts.read).isEqualTo(whole.size());
      problems += counts.withProblems;
    }
    assertThat(problems).isGreaterThan(300);
  }

  private static String damagedRows(Random random) {
    Markers markers = new Markers();
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < 20; i++) {
      String format = List.of("%s,1,%s", "\"%s, b\",2,%s", "%s,3,\"two\n%s\"").get(i % 3);
      String row = String.format(format, markers.next(), markers.next());
      if (random.nextInt(3) == 0) {
        int at = random.nextInt(row.length());
        String slip = SLIPS.get(random.nextInt(SLIPS.size()));
        row = row.substring(0, at) + slip + row.substring(slip.isEmpty() ? at + 1 : at);
      }
      rows.append(row).append(random.nextBoolean() ? "\n" : "\r\n");
    }
    return rows.toString();
  }

  /** Of each row of a split: its text cells, or its problem's text. */
  private static List<String> rows(byte[] file, int start, int end, ReadCounts counts)
      throws IOException {
    TableReader reader =
        TableReader.ofSplit(
            at -> Tables.trickle(file, at), start, end, OPTIONS, TableBinding.namesOf(COLUMNS));
    TableBinding binding = new TableBinding(COLUMNS, reader.table());
    RowProjector projector =
        new RowProjector(binding, new int[] {0, 2}, Mode.CHECKED, "data.csv", List.of(), counts);
    List<String> rows = new ArrayList<>();
    for (Object[] cells; (cells = projector.next(reader)) != null; ) {
      Object[] problem = projector.problemValues();
      rows.add(
          problem == null
              ? Tables.show(cells[0]) + "|" + Tables.show(cells[1])
              : "problem: " + Markers.textOf(problem));
    }
    return rows;
  }
}
