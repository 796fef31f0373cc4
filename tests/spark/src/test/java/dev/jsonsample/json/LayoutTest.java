package dev.jsonsample.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
  private static final List<String> THREE = List.of("{'n':1}", "{'n':2}", "{'n':3}");

  private final Scan scan = new Scan("n INT");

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
  void everyLayoutGivesTheSameRowsAtEverySplitSize(String file) {
    for (int size : new int[] {1, 2, 3, 7, 8, 9, 20, 1000}) {
      assertThat(scan.splitEvery(size).json(file)).as("splits of %d", size).isEqualTo(THREE);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'page':{'items':[{'n':9}]},'data':{'items':[{'n':1},{'n':2},{'n':3}],'n':4},'z':[[1]]}",
        "{'data':{'items':[{'n':1}]}}\n{'data':{'items':[]}}\n{'data':{'items':[{'n':2},{'n':3}]}}",
        "[\n{'data':{'items':{'n':1}}},\n{'d\\u0061ta' : {\n'items': [{'n':2},{'n':3}]}}]"
      })
  void findsRecordsUnderTheRoot(String file) {
    scan.option("root", "data.items");
    assertThat(scan.json(file)).isEqualTo(THREE);
    assertThat(scan.splitEvery(5).json(file)).isEqualTo(THREE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'error':1}", "{'data':{}}", "{'data':{'items':null}}", "[{'data':7}]"})
  void aDocumentWithoutTheRootIsAnError(String file) {
    assertThatThrownBy(() -> scan.option("root", "data.items").json(file))
        .hasMessageContaining("expected records under the root path data.items");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", " \r\n\t", "\uFEFF", "[]", "[\n]"})
  void aFileWithNoRecordGivesNoRows(String file) {
    assertThat(scan.json(file)).isEmpty();
  }

  @Test
  void aFirstLineThatIsCutShortDoesNotMakeADocument() {
    assertThat(scan.option("mode", "DROPMALFORMED").json("{'n':\n{'n':1}\n{'n':2}\n{'n':3}\n"))
        .isEqualTo(THREE);
  }

  @Test
  void aDocumentThatGoesWrongLateIsStillADocument() {
    String file = "[{'n':1},\n" + "{'n':\n1},\n".repeat(10_000) + "oops]";
    assertThat(scan.option("mode", "DROPMALFORMED").splitEvery(30_000).json(file)).hasSize(10_001);
  }

  @Test
  void multiLineOverridesTheLayout() {
    String file = "{'n':1}\n{'n':\n2}\n{'n':3}";
    assertThatThrownBy(() -> scan.json(file)).hasMessageContaining("`multiLine`");
    assertThat(scan.option("multiLine", "true").json(file)).isEqualTo(THREE);
    assertThatThrownBy(() -> scan.option("multiLine", "false").json("[\n{'n':1}]"))
        .hasMessageContaining("the end of the line");
  }

  @Test
  void sparksSourceIsNotLeftToReadADocumentByLines() {
    scan.option("mode", "PERMISSIVE").option("allowComments", "true");
    assertThat(scan.json("{'n':1}\n/* a */{'n':2}\n{'n':3}")).isEqualTo(THREE);
    String document = "[\n{'n':1}, // a\n{'n':2},\n{'n':3}]";
    assertThatThrownBy(() -> scan.json(document))
        .hasMessageContaining("Set the option `multiLine`");
    assertThat(scan.option("multiLine", "true").json(document)).isEqualTo(THREE);
  }

  @Test
  void streamsArraysAndWrappersThatAreLargerThanARecordMayBe() {
    String many = "[" + "{'n':1},".repeat(100_000) + "{'n':2}]";
    scan.option("maxRecordBytes", "100").splitEvery(300_000);
    assertThat(scan.json(many)).hasSize(100_001).endsWith("{'n':2}");
    assertThat(scan.option("root", "r").json("{'other':" + many + ",'r':" + many + "}"))
        .hasSize(100_001);
  }

  @Test
  void readsARecordThatIsLargerThanTheBuffer() {
    String file = "{'n':1}\n{'u':'" + "x".repeat(3_000_000) + "','n':2}\n{'n':3}";
    assertThat(scan.json(file)).isEqualTo(THREE);
    assertThat(scan.splitEvery(700_000).json(file)).isEqualTo(THREE);
    assertThat(scan.option("mode", "FAILFAST").json(file)).isEqualTo(THREE);
  }
}
