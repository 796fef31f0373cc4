package dev.jsonsample.internal.core.drift;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchDriftTest {
  @Test
  void checksOnlyTheMatchingAndTheMalformedRecords() throws IOException {
    Check check =
        Annotation.json("{'t':'a','n':1,'o':1}", "{'t':'b','n':'x'}")
            .only("t", "a")
            .check(
                "{'t':'b','n':'y','o':1,'z':1}", "{'n':2,'fresh':1,'t':'a'}", "{'t':'b',}", "{}");

    assertThat(check.findings()).containsExactly("malformed x1", "newField fresh x1 -> BIGINT");
    assertThat(check.toString()).contains("2 records").containsPattern("(?i)seen.*\\bo\\b");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {"'a', a, STRUCT", "7, 7, STRUCT", "true, true, STRUCT", "'a', a, MAP"})
  void eachRecordOfAWrittenSampleMatches(String json, String value, String hint)
      throws IOException {
    String start = "{'m':{'t':" + json + "}";
    Annotation annotation =
        Annotation.json(start + ",'n':1}")
            .only("m.t", json.startsWith("'") ? value : "unseen")
            .only("m.t", value)
            .hint("m", hint, "");

    Check before = annotation.check(start + ",'n':1.5,'v':1}", start + ",'v':'x'}");

    assertThat(before.sampleLines()).hasSize(2).allMatch(line -> line.startsWith(start));
    assertThat(annotation.recheck(before).report.isClean()).isTrue();
  }
}
