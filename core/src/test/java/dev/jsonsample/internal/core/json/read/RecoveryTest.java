package dev.jsonsample.internal.core.json.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.codegen.Generating;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.schema.Scalar;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the tolerant modes give after a syntax error. */
class RecoveryTest {
  private static final String CANNOT_RESUME = "not clear where the next record starts";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'n':2,}",
        "{'n' 2}",
        "{n:2}",
        "{~n~:~}~}",
        "{'n':2 'u':[{'n':8},{'n':9}]}",
        "{'u':'a 5' disk','v':{'n':9}}",
        "{'u':'\\x','v':'\\'},{'}",
        "{'n':2 /* } */}",
        "{'u':http://a/b}",
        "oops",
        "'u':{'n':9}"
      })
  void aBrokenElementIsOneBadRecordInEveryLayout(String broken) {
    for (String space : List.of("", " ", "\n", "\r\n  ")) {
      String file = String.join(space, "[", "{'n':1},", broken + ",", "{'n':3}", "]");
      assertThat(Reading.ofN().dropping().rows(file)).as(file).containsExactly("n=1", "n=3");
      if (!broken.startsWith("'")) {
        assertThat(Reading.ofN().permissive().rows(file))
            .as(file)
            .containsExactly("n=1", "bad=" + broken, "n=3");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'n':2", "{'u':'x}", "{'u':[2}", "{'u':'{'a':1}'}", "{'u':{'n':9,}"})
  void indentationTellsWhereBracketsCannot(String broken) {
    String pretty = "[\n  {'n':1},\n  " + broken + ",\n  {'n':3}\n]";
    assertThat(Reading.ofN().dropping().rows(pretty)).containsExactly("n=1", "n=3");
    assertThatThrownBy(() -> Reading.ofN().dropping().rows(pretty.replaceAll("\\s", "")))
        .hasMessageContaining(CANNOT_RESUME);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'n':1}{'n':2,}{'n':3}",
        "{'n':1}, {'n':3},",
        "{'n':1} 5 {'n':3}",
        "[{'n':1} {'n':3}]",
        "[{'n':2,}\n,{'n':1}\n,{'n':3}\n]",
        "[{'n':1}\n,{'n':2,}\n,{'n':3}\n]",
        "[{'n':1},,{'n':3},]",
        "[{'n':1},{'n':3},{'n':",
        "[\n{'n':1}, // {'n':9},\n/* {'n':9},\n*/ {'n':3} # last\n]",
        "```json\n[\n  {\n    'n': 1\n  },\n  {\n    'n': 3\n  }\n]\n```\n",
        "{\n  'n': 1\n}\n{\n  'u': [\n    {'n': 9},\n}\n{\n  'n': 3\n}",
        "[\n  {'n':1},\n  {'u':'two\nlines'},\n  {'n':3}\n]",
        "INFO got {'n':9}\n{'n':1}\n[WARN] oops\n{'n':3}"
      })
  void everySoundRecordCountsAndNothingElse(String file) {
    assertThat(Reading.ofN().dropping().rows(file)).containsExactly("n=1", "n=3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'a':{'b':,},'r':[{'n':1},{'n':3}]}",
        "{'a':1 'r':[{'n':1},{'n':3}],}",
        "{\n  // note\n  'r': /* note */ [{'n':1},{'n':3}]\n}",
        "{'r':[{'n':1},{'n':\n{r:[{'n':9}]}\n{'r':[{'n':3}]}"
      })
  void soItIsInAWrapper(String file) {
    assertThat(Reading.ofN().option("root", "r").dropping().rows(file))
        .containsExactly("n=1", "n=3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\n 'a': {'n':1,\n 'b': {'n':2}\n}\n", "{'a':{'n':1}},'b':{'n':2}}"})
  void aBraceThatHidesKeyedRecordsFails(String file) {
    assertThatThrownBy(() -> Reading.ofN().option("root", "*").dropping().rows(file))
        .hasMessageContaining(CANNOT_RESUME);
  }

  @Test
  void aBracketThatHidesPositionalRecordsFails() {
    Reading reading = new Reading().column("_c0", Scalar.INT).dropping();
    assertThatThrownBy(() -> reading.rows("[\n [1,\n [2]\n]")).hasMessageContaining(CANNOT_RESUME);
    assertThat(reading.rows("[\n [1],\n [2],\n")).containsExactly("_c0=1", "_c0=2");
  }

  @Test
  void aDocumentWhoseRootKeyIsBrokenFails() {
    assertThatThrownBy(
            () -> Reading.ofN().option("root", "r").dropping().rows("{\nr: [{'n':1}]\n}"))
        .hasMessageContaining(CANNOT_RESUME);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{oops", "17 apples", "[WARN] a, b", "{'u':[1},'v':{'n':9}}"})
  void aLineWithNoRecordIsKeptWhole(String line) {
    assertThat(Reading.ofN().permissive().rows("{'n':1}\n" + line + "\n{'n':3}"))
        .containsExactly("n=1", "bad=" + line, "n=3");
  }

  @Test
  void rescuingKeepsTheRestOfALineButNotOfADocument() {
    String array = "[{'n':1},{'u':'x},{'n':3}]";
    assertThat(Reading.ofN().rescuing().rows(array + "\n{'n':4}"))
        .containsExactly("n=1", "bad={'$malformed':'" + array.replace("'", "\\'") + "'}", "n=4");
    assertThatThrownBy(() -> Reading.ofN().rescuing().option("multiLine", "true").rows(array))
        .hasMessageContaining(CANNOT_RESUME);
  }

  @Test
  void onlyTextThatIsKeptMustFitTheSizeLimit() {
    String file = "{'n':1}\n{oops" + "x".repeat(2_000_000) + "\n{'n':3}";
    Reading reading = Reading.ofN().option("maxRecordBytes", "1000");
    assertThat(reading.dropping().rows(file)).containsExactly("n=1", "n=3");
    assertThatThrownBy(() -> reading.permissive().rows(file))
        .hasMessageContaining("`maxRecordBytes`");
  }

  /** The broken element has objects inside it, which must never be taken for records. */
  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "\n  "})
  void noSlipInOneElementLosesOrInventsARecord(String space) {
    String element = "{|'s':'a b',|'u':[|{'n':8},|{'n':9}|],|'v':{'n':7}|}";
    String sound =
        element.replace("|", space.length() > 1 ? space + "  " : "").replace("    }", "  }");
    Reading reading = Reading.ofN().dropping();
    long served = Generating.bytesServed();
    int resumed = 0;
    int tried = 0;
    for (int at = 0; at < sound.length(); at++) {
      for (String slip : List.of("", "'", ",", ":", "{", "}", "[", "]", "x")) {
        String broken =
            sound.substring(0, at) + slip + sound.substring(slip.isEmpty() ? at + 1 : at);
        String file =
            String.join(space, "[", "{'n':1},", broken + ",", "{'n':2},", "{'n':3}")
                + space.replace(" ", "")
                + "]";
        tried++;
        try {
          assertThat(reading.rows(file))
              .as(file)
              .filteredOn(row -> !row.isEmpty())
              .containsExactly("n=1", "n=2", "n=3");
          resumed++;
        } catch (ReadException refusal) {
          assertThat(refusal).hasMessageContaining(CANNOT_RESUME);
        }
      }
    }
    assertThat(resumed).isGreaterThan(tried / 2);
    assertThat(Generating.bytesServed()).isGreaterThan(served);
  }

  @Test
  void anyTextComesToAnEnd() {
    Random random = new Random(1);
    List<String> tokens =
        List.of(
            "{", "}", "[", "]", ",", ":", "'", "'r':", "{'n':1}", "\n", " ", "/*", "//", "1", "\\");
    for (int i = 0; i < 1500; i++) {
      String file = random.ints(12, 0, tokens.size()).mapToObj(tokens::get).collect(joining());
      Reading reading = Reading.ofN().rescuing().option("root", List.of("", "r", "*").get(i % 3));
      try {
        assertThat(reading.option("multiLine", "" + (i % 2 == 0)).rows(file))
            .as(file)
            .hasSizeLessThanOrEqualTo(file.length());
      } catch (ReadException refusal) {
        assertThat(refusal).as(file).hasMessageContaining(CANNOT_RESUME);
      }
    }
  }

  @Test
  void aLineWhoseOnlyRecordIsBrokenIsKeptWithItsWrapper() {
    String line = "{'r':[{'n':oops}],'next':7}";

    assertThat(Reading.ofN().option("root", "r").permissive().rows(line + "\n{'r':[{'n':1}]}"))
        .containsExactly("bad=" + line, "n=1");
  }
}
