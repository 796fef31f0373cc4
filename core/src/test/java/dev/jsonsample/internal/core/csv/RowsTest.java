package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
  private static final String[] PIECES = {
    "a", "é", "7", " ", "\"", "\n", "\r\n", "\r", ",", ";", "\t", "|", "\\", "#", "😀"
  };

  @ParameterizedTest
  @ValueSource(strings = {",", ";", "\t", "|", "::"})
  void readsBackWhatWasQuotedByTheRules(String delimiter) throws IOException {
    Random random = new Random(4180);
    BothPaths paths = new BothPaths();
    for (int round = 0; round < 600; round++) {
      String escape = round % 3 == 0 ? "\\" : "\"";
      String lineEnd = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
      StringBuilder file = new StringBuilder(String.join(delimiter, "x", "y", "z"));
      List<List<String>> expected = new ArrayList<>();
      for (int row = 0; row < 4; row++) {
        List<String> cells = new ArrayList<>(List.of(text(random, 4), text(random, 4)));
        cells.add(random.nextInt(3), "k" + row);
        expected.add(cells);
        List<String> written = new ArrayList<>();
        for (String cell : cells) {
          String padding = random.nextInt(4) == 0 ? " " : "";
          boolean bare = cell.matches("[\\w#é]*") && random.nextBoolean();
          written.add(padding + (bare ? cell : quoted(cell, escape)) + padding);
        }
        file.append(lineEnd).append(String.join(delimiter, written));
      }
      Map<String, String> options = Map.of("delimiter", delimiter, "escape", escape);

      byte[] bytes = file.toString().getBytes(UTF_8);
      assertThat(paths.rows(() -> Tables.open(bytes, options, "x", "y", "z"), Tables::cells))
          .as(file.toString())
          .isEqualTo(expected);
    }
    // The fast path takes only a delimiter of one byte.
    assertThat(paths.reusedRows > 0).isEqualTo(delimiter.length() == 1);
  }

  @Test
  void losesNoLineWhateverItsQuotes() throws IOException {
    Random random = new Random(11);
    BothPaths paths = new BothPaths();
    for (int round = 0; round < 500; round++) {
      List<String> lines = new ArrayList<>();
      for (int i = 0; i < 8; i++) {
        lines.add("k" + i + "," + text(random, 6).replaceAll("[\r\n|;]", "\""));
      }
      byte[] file = ("x,y\n" + String.join("\n", lines)).getBytes(UTF_8);
      List<String> texts =
          paths.rows(
              () -> Tables.open(file, Map.of("delimiter", ","), "x", "y"),
              (row, table) -> {
                assertThat(row.text()).startsWith(!row.hasBadQuotes() ? row.cell(0) + "," : "k");
                return row.text();
              });

      assertThat(String.join("\n", texts)).isEqualTo(String.join("\n", lines));
    }
    assertThat(paths.reusedRows).isGreaterThan(1000);
  }

  @Test
  void strayQuoteDamagesOneLineOnly() throws IOException {
    String file = "n,item\n1,\"open\n2,6\" nail\n3,\"a\"b\n4,\"fine\"\n5,8\" nail\n6,\"never";

    assertThat(Tables.rows(() -> Tables.open(file)))
        .containsExactly(
            List.of("BAD_QUOTES", "1,\"open"),
            List.of("2", "6\" nail"),
            List.of("BAD_QUOTES", "3,\"a\"b"),
            List.of("4", "fine"),
            List.of("5", "8\" nail"),
            List.of("BAD_QUOTES", "6,\"never"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-32", "windows-1252", "IBM037"})
  void readsTheNamedEncoding(String encoding) throws IOException {
    byte[] file = "größe,ort\r\n3,\"Bad\nTölz\"\r\n".getBytes(Charset.forName(encoding));

    BothPaths.Opener opener = () -> Tables.open(file, Map.of("encoding", encoding));

    assertThat(opener.open().table().names()).containsExactly("größe", "ort");
    assertThat(Tables.rows(opener)).containsExactly(List.of("3", "Bad\nTölz"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "US-ASCII", "Shift_JIS"})
  void badBytesDamageTheirOwnLine(String encoding) throws IOException {
    byte[] file = "n,ort\n1,K\u00ffln\n2,Ulm\n".getBytes(ISO_8859_1);

    assertThat(Tables.rows(() -> Tables.open(file, Map.of("encoding", encoding))))
        .containsExactly(List.of("BAD_BYTES", "1,K\uFFFDln"), List.of("2", "Ulm"));
  }

  @Test
  void transcodingKeepsCharactersWholeAcrossBuffers() throws IOException {
    String cell = "a😀".repeat(20_000);
    byte[] file = ("x\n" + cell).getBytes(StandardCharsets.UTF_16);

    assertThat(Tables.rows(() -> Tables.open(file, Map.of("encoding", "UTF-16"))))
        .containsExactly(List.of(cell));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "UTF-16"})
  void takesADelimiterAndAQuoteBeyondAscii(String encoding) throws IOException {
    byte[] file = "x§y\nþa§þþ\nüþ§¢\n".getBytes(Charset.forName(encoding));
    Map<String, String> options =
        Map.of("encoding", encoding, "sep", "§", "quote", "þ", "multiLine", "true");

    assertThat(Tables.rows(() -> Tables.open(file, options)))
        .containsExactly(List.of("a§þ\nü", "¢"));
  }

  @Test
  void withNoEscapeOnlyTheLastQuoteOfACellClosesIt() throws IOException {
    byte[] file = "x,y\n\"a \"b\" c\",1".getBytes(UTF_8);

    assertThat(Tables.rows(() -> Tables.open(file, Map.of("escape", ""))))
        .containsExactly(List.of("a \"b\" c", "1"));
  }

  @Test
  void quoteInACommentOpensNoCell() throws IOException {
    byte[] file = "x,y\n#,\"a\n1,2\n3,4\"\n".getBytes(UTF_8);

    assertThat(Tables.rows(() -> Tables.open(file, Map.of("comment", "#"))))
        .containsExactly(List.of("1", "2"), List.of("3", "4\""));
  }

  @Test
  void writtenReplacementCharacterIsText() throws IOException {
    assertThat(Tables.rows(() -> Tables.open("n,ort\n1,K\uFFFDln\n")))
        .containsExactly(List.of("1", "K\uFFFDln"));
  }

  @Test
  void readsRowsLongerThanAnyBuffer() throws IOException {
    String cell = "word, ".repeat(50_000) + "end";

    assertThat(
            Tables.rows(
                () -> Tables.open("n,text\r\n1,\"a\"\r\n2,\"" + cell + "\"\r\n3,x", "n", "text")))
        .containsExactly(List.of("1", "a"), List.of("2", cell), List.of("3", "x"));
  }

  @Test
  void refusesALinePastTheLimit() {
    byte[] file = ("n\n" + "9".repeat(40_000)).getBytes(UTF_8);

    assertThatThrownBy(() -> Tables.open(file, Map.of("maxRecordBytes", "20000")))
        .hasMessageContaining("maxRecordBytes");
  }

  static String text(Random random, int maxPieces) {
    StringBuilder text = new StringBuilder();
    for (int i = random.nextInt(maxPieces + 1); i > 0; i--) {
      text.append(PIECES[random.nextInt(PIECES.length)]);
    }
    return text.toString();
  }

  static String quoted(String cell, String escape) {
    String safe = escape.equals("\\") ? cell.replace("\\", "\\\\") : cell;
    return '"' + safe.replace("\"", escape + '"') + '"';
  }
}
