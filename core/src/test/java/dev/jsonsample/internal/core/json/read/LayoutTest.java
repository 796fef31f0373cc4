package dev.jsonsample.internal.core.json.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
  private static final List<String> THREE = List.of("n=1", "n=2", "n=3");

  private final Reading reading = Reading.ofN();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'n':1}\n{'n':2}\n{'n':3}\n",
        "\uFEFF{'n':1}\r\n\r\n  \t\r\n{'n':2}\r{'n':3}",
        "\uFEFF{'n':1}\n\uFEFF{'n':2}\n{'n':3}",
        "{'n':1}{'n':2} {'n':3}",
        "[{'n':1},{'n':2},{'n':3}]",
        "[]\n[{'n':1},{'n':2}]\n{'n':3}\n",
        "\n\n[\r\n {'n': 1},\r\n {\r\n  'n': 2\r\n },\r\n{'n':3}\r\n]\r\n",
        "[{'n':1},\n{'n':2},\n{'n':3}]",
        "{\n 'n': 1\n}\n{\n 'n': 2\n}{'n':3}",
        "{'n':\n1}\n{'n':2}\n[[{'n':3}]]"
      })
  void everyLayoutGivesTheSameRows(String file) {
    assertThat(reading.rows(file)).isEqualTo(THREE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", " \r\n\t", "\uFEFF", "[]", "[\n]"})
  void aFileWithNoRecordGivesNoRows(String file) {
    assertThat(reading.rows(file)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'n':", "{'n':1,", "{'u':[", "[", "oops", "# a note"})
  void aFirstLineThatIsBrokenLosesNoLaterLine(String first) {
    assertThat(reading.dropping().rows(first + "\n{'n':1}\n{'n':2}\n{'n':3}\n")).isEqualTo(THREE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[{\n'n':1},{'n':,",
        "{'items': [\n  {'n':1,},",
        "[{'n':1},\r\n{'n':2,},\r\n",
        "// exported today\n[\n{'n':1}]",
        "```json\n{\n  'n': 1\n}\n```"
      })
  void aDocumentThatGoesWrongEarlyIsStillADocument(String file) throws IOException {
    InputWindow window = Reading.open(new InputWindow(100), Reading.bytesOf(file));
    assertThat(Layout.detect(window)).isEqualTo(Layout.DOCUMENT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/*\n * Licence\n */\n[",
        "Here is the list:\n```json\n[",
        "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n\r\n[",
        "[INFO] exported\n[",
        "[ // all of them",
        "[{'n': 9,,\n  'u': 0},"
      })
  void damageAtTheTopOfADocumentLosesNoRecord(String top) {
    String file = top + "\n {\n  'n': 1\n },\n {\n  'n': 2\n },\n {\n  'n': 3\n }\n]\n";
    assertThat(reading.dropping().rows(file)).isEqualTo(THREE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"oops\n", "{~n~:9}\n", "[WARN] oops\n"})
  void manyBrokenLinesAreStillLines(String line) throws IOException {
    byte[] file = Reading.bytesOf(line.repeat(50_000) + "{'n':1}\n{\n{'n':2}");
    assertThat(Layout.detect(Reading.open(new InputWindow(100), file))).isEqualTo(Layout.LINES);
  }

  @Test
  void aDocumentThatGoesWrongLateIsStillADocument() {
    String file = "[{'n':1},\n" + "{'n':\n1},\n".repeat(10_000) + "oops]";
    assertThat(reading.dropping().rows(file)).hasSize(10_001);
  }

  @Test
  void multiLineOverridesTheLayout() {
    String file = "{'n':1}\n{'n':\n2}\n{'n':3}";
    assertThatThrownBy(() -> reading.rows(file)).hasMessageContaining("`multiLine`");
    assertThat(reading.option("multiLine", "true").rows(file)).isEqualTo(THREE);
    assertThatThrownBy(() -> reading.option("multiLine", "false").rows("[\n{'n':1}]"))
        .hasMessageContaining("the end of the line");
  }

  @Test
  void streamsArraysAndWrappersThatAreLargerThanARecordMayBe() {
    String many = "[" + "{'n':1},".repeat(100_000) + "{'n':2}]";
    reading.option("maxRecordBytes", "100");
    assertThat(reading.rows(many)).hasSize(100_001).endsWith("n=2");
    assertThat(reading.option("root", "r").rows("{'other':" + many + ",'r':" + many + "}"))
        .hasSize(100_001);
  }

  @Test
  void readsARecordThatIsLargerThanTheBuffer() {
    String file = "{'n':1}\n{'u':'" + "x".repeat(3_000_000) + "','n':2}\n{'n':3}";
    assertThat(reading.rows(file)).isEqualTo(THREE);
  }
}
