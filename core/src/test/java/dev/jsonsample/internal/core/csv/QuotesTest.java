package dev.jsonsample.internal.core.csv;

import static dev.jsonsample.internal.core.csv.Tables.read;
import static dev.jsonsample.internal.core.csv.Tables.readLines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuotesTest {
  private static final String FILMS = "title STRING, year BIGINT";
  private static final String NOTES = "id BIGINT, note STRING";
  private static final String STRAY = "title\tyear\n\"Big\t1988\nHeat\t1995\nTwelve\"\t2010\n";

  @ParameterizedTest
  @ValueSource(strings = {"FAILFAST", "PERMISSIVE", "DROPMALFORMED"})
  void swallowedRowsFailInEveryMode(String mode) {
    assertThatThrownBy(() -> read(STRAY, FILMS, "mode", mode))
        .hasMessageContainingAll("data.csv, line 2", "3 lines", "`quote`", "`multiLine`");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,c\n1,\"x,2\n3,y\",4\n",
        "a,b,c\n1,\"x,2\nok,ok\n3,y\",4\n",
        "a\tb\tc\n\"x\t1\t2\n3\t4\t5\nok\tok\ny\"\t6\t7\n",
        "a,b,c\r\n1,2,\"\r\n\r\n3,4,\"\r\n",
        "a,b,c\n\"1,2,3\n4,5\",6\n",
        "a,b,c\n\"p,q\",\"2,3,\n4,5\",6,\n",
        "a, b, c\n1, \"x, 2\n3, y\", 4\n"
      })
  void swallowedRowsAreSeenInAnyColumnAndLayout(String file) {
    assertThatThrownBy(() -> read(file, "a STRING, b STRING, c STRING"))
        .hasMessageContaining("each a whole row");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,c\n1,\"x,2\n3,4,5\ny\",6,7\n",
        "a,b,c\n\"x,1,2\n3,4,5\n6,7,y\"\n",
        "a,b,c\n1,\"x,2\n3,\u00e9,5\n6,y\",7\n",
        "a,b\n1,\"\n2,\"\n",
        "a\tb\n\"x\t\ny\t\nz\"\t2\n"
      })
  void noModeLosesSwallowedRowsWhateverElseIsWrong(String file) {
    byte[] latin1 = file.getBytes(StandardCharsets.ISO_8859_1);

    assertThatThrownBy(() -> read(latin1, "a STRING, b STRING", "mode", "DROPMALFORMED"))
        .hasMessageContainingAll("line 2", "each a whole row");
  }

  @Test
  void swallowedRowsAreRescuedWholeOrReadAsTheOptionsSay() throws IOException {
    assertThat(read(STRAY, FILMS, "rescuedColumn", "rest"))
        .containsExactly(
            "null|null|{\"$malformed\":\"\\\"Big\\t1988\\nHeat\\t1995\\nTwelve\\\"\\t2010\"}");
    assertThat(read(STRAY, FILMS, "multiLine", "true"))
        .containsExactly("Big\t1988\nHeat\t1995\nTwelve|2010");
    assertThat(read(STRAY, FILMS, "quote", ""))
        .containsExactly("\"Big|1988", "Heat|1995", "Twelve\"|2010")
        .isEqualTo(readLines(STRAY, false, FILMS, "quote", ""));
    assertThatThrownBy(() -> readLines(STRAY, false, FILMS)).hasMessageContaining("`quote`");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\nb", "12 Main St\nSpringfield, IL", "a\nb,c\nd", "Hello,\nworld"})
  void ordinaryTextOfSeveralLinesIsOneCell(String cell) throws IOException {
    assertThat(read("id,note\n1,\"" + cell + "\"\n", NOTES)).containsExactly("1|" + cell);
    assertThat(read("note,id\n\"" + cell + "\",1\n", NOTES)).containsExactly("1|" + cell);
    assertThat(read("note\n\"" + cell + "\"\n", "note STRING")).containsExactly(cell);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ann Lee\n12 Main St, Flat 2\nSpringfield, IL, USA",
        "sizes\nin stock\nS,M,L",
        "points\n1,2\n3,4",
        "def f():\n\tif x:\n\t\treturn"
      })
  void textWithLinesLikeShortRowsIsOneCell(String cell) throws IOException {
    for (String delimiter : List.of(",", "\t")) {
      String file = "a,b,c\n1,2,".replace(",", delimiter) + '"' + cell + "\"\n";

      assertThat(read(file, "a INT, b INT, c STRING")).containsExactly("1|2|" + cell);
    }
  }

  @Test
  void anotherQuoteIsItsOwnEscape() throws IOException {
    assertThat(read("id,note\n1,'it''s \"a,b\"'\n", NOTES, "quote", "'"))
        .containsExactly("1|it's \"a,b\"");
  }

  @Test
  void cellOfSeveralLinesPastOneMegabyteNeedsMultiLine() throws IOException {
    String cell = "line 123\n".repeat(200_000);
    String file = "id,note\n1,\"" + cell + "\"\n2,b\n";

    assertThatThrownBy(() -> read(file, NOTES, "mode", "PERMISSIVE"))
        .hasMessageContainingAll("line 2", "`multiLine`");
    assertThatThrownBy(() -> read(file, NOTES, "rescuedColumn", "rest", "maxRecordBytes", "9999"))
        .hasMessageContainingAll("line 2", "`multiLine`", "`maxRecordBytes`");
    assertThat(read(file, NOTES, "multiLine", "true")).containsExactly("1|" + cell, "2|b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"9999", "9999999"})
  void strayQuoteFarFromAnyOtherDamagesOneRow(String limit) throws IOException {
    String file = "id,note\n1,\"open\n" + ("2," + "b".repeat(999) + "\n").repeat(1500) + "3,\"c\"";

    assertThat(read(file, NOTES, "mode", "DROPMALFORMED", "maxRecordBytes", limit)).hasSize(1501);
  }

  @Test
  void rowOfMillionsOfCellsIsOneBadRow() throws IOException {
    String file = "id,note\n1," + "a,".repeat(1_500_000) + "\n2,\"a\"b\n3,c\n";

    assertThat(read(file, NOTES, "mode", "DROPMALFORMED")).containsExactly("3|c|null");
  }
}
