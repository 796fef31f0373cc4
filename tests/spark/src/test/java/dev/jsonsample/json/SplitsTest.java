package dev.jsonsample.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows and failures never depend on where a file is split. */
class SplitsTest {
  private static final List<String> THREE = List.of("{'n':1}", "{'n':2}", "{'n':3}");

  private final Scan scan = new Scan("n INT");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'n':1}\n{'n':2}\n{'n':3}\n",
        "\uFEFF{'n':1}\r\n\r\n  \t\r\n{'n':2}\r{'n':3}",
        "\uFEFF{'n':1}\n\uFEFF{'n':2}\n{'n':3}",
        "{'n':1}{'n':2} {'n':3}",
        "[]\n[{'n':1},{'n':2}]\n{'n':3}\n",
        "\n\n[\r\n {'n': 1},\r\n {\r\n  'n': 2\r\n },\r\n{'n':3}\r\n]\r\n",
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

  @Test
  void aDocumentThatGoesWrongLateIsStillADocument() {
    String file = "[{'n':1},\n" + "{'n':\n1},\n".repeat(10_000) + "oops]";
    assertThat(scan.option("mode", "DROPMALFORMED").splitEvery(30_000).json(file)).hasSize(10_001);
  }

  @Test
  void aFileOfOtherRecordsFailsAtEverySplitSizeAndWithNoColumn() {
    scan.option("checkKeys", "true").select(new StructType(), List.of());
    String late = "{'u':'" + "x".repeat(3000) + "'}\n";
    for (int size : new int[] {5000, 200_000, 1_000_000}) {
      scan.splitEvery(size);
      assertThat(scan.json(late.repeat(99) + "{'n':1}")).hasSize(100);
      assertThatThrownBy(() -> scan.json(late.repeat(100) + "{'n':1}"))
          .hasMessageContaining("none of the schema's");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'n':1}{'n':2}{'n':3}",
        "{'n':1}{'n':'x'} {'n':2},{'n':3} oops",
        "[{'n':1},{'n':'x'},null,{'n':2,},{'n':2}]\n[[{'n':3}]]",
        "{'n':1} oops\n[{'n':2},{'n':3},{'n':"
      })
  void aModeKeepsEverySoundRecordOfALine(String file) {
    assertThat(scan.option("mode", "DROPMALFORMED").splitEvery(9).json(file)).isEqualTo(THREE);
  }

  @Test
  void aModeFailsWhereItCannotTellTheRecordsOfALineApart() {
    assertThatThrownBy(() -> scan.option("mode", "PERMISSIVE").json("{}\n[{'u':'x},{'n':1}]"))
        .hasMessageContainingAll("line 2", "where the next record starts");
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
  void readsARecordThatIsLargerThanTheBuffer() {
    String file = "{'n':1}\n{'u':'" + "x".repeat(3_000_000) + "','n':2}\n{'n':3}";
    assertThat(scan.json(file)).isEqualTo(THREE);
    assertThat(scan.splitEvery(700_000).json(file)).isEqualTo(THREE);
    assertThat(scan.option("mode", "FAILFAST").json(file)).isEqualTo(THREE);
  }
}
