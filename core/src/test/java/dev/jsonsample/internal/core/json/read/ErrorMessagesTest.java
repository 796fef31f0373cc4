package dev.jsonsample.internal.core.json.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorMessagesTest {
  private final Reading reading =
      new Reading()
          .column("a", new ArrayOf(new Struct(List.of(new Field("n", Scalar.INT)))))
          .column("m", new MapOf(Scalar.DATE))
          .column("s", Scalar.STRING)
          .column("t", Scalar.TIMESTAMP);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "{'m':{'k.1':'2024-02-30'}} | at m.`k.1`: expected DATE (ISO-8601) but found \"2024-02-30\"",
        "{'a':[{'n':2147483648}]}   | at a[0].n: expected INT but found 2147483648",
        "{'u':{'v':[1,tru]}}        | at u.v[1]: expected a JSON value but found tru]}}",
        "{'s':'x',}                 | expected a key in double quotes but found }",
        "{'a':[{'n':1               | at a[0].n: expected ',' or '}' but found the end of the input",
        "{'s':'\\x'}                | after a backslash but found x",
        "[{},null]                  | byte 4: expected an object but found null",
        "{} trailing                | byte 3: expected a JSON value but found trailing",
        "{'S':'x'}                  | expected the key \"s\" but found \"S\", which differs in letter case",
        "{'t':1718000000123000}     | format = \"epochMicros\""
      })
  void saysWhatWasExpectedAndFound(String file, String message) {
    assertThatThrownBy(() -> reading.rows(file)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "// today            | a comment",
        "{'s':'x' /* a */}   | a comment",
        "^# today^           | a comment",
        "{'s':'x', }         | a trailing comma",
        "^[\n{},\n]^         | a trailing comma",
        "{~s~:1}             | single quotes",
        "{'s':~x~}           | single quotes",
        "^```json\n{}\n```^  | a Markdown fence"
      })
  void namesACommonCause(String file, String cause) {
    assertThatThrownBy(() -> reading.rows(file)).hasMessageContaining(cause);
  }

  @Test
  void tellsASchemaRegistrysPrefixFromAnotherEncoding() {
    assertThatThrownBy(() -> reading.rows("\0\0\0\1\n{'s':'x'}"))
        .hasMessageContainingAll("5-byte prefix", "schema registry", "substring(value, 6)");
    for (String charset : List.of("UTF-16BE", "UTF-32BE")) {
      assertThatThrownBy(() -> reading.rows("[\n{}]".getBytes(charset)))
          .hasMessageContaining("`encoding`");
    }
  }

  @Test
  void aDocumentThatIsCutOffIsNotToldToSetMultiLine() {
    assertThatThrownBy(() -> reading.rows("[\n{'s':"))
        .hasMessageContaining("cut off")
        .hasMessageNotContaining("multiLine");
  }

  @Test
  void quotesOnlyAShortExcerpt() {
    assertThatThrownBy(() -> reading.rows("{'a':'" + "x".repeat(5000) + "'}"))
        .hasMessageContaining("found \"" + "x".repeat(39) + "....");
  }

  @Test
  void nestingStopsAtAThousandLevels() {
    assertThat(reading.rows("{'u':" + "[".repeat(999) + "]".repeat(999) + "}")).hasSize(1);
    for (String file :
        List.of(
            "{'u':" + "[".repeat(1000) + "]".repeat(1000) + "}",
            "{'s':".repeat(500_000),
            "[".repeat(500_000))) {
      assertThatThrownBy(() -> reading.rows(file)).hasMessageContaining("at most 1000 levels");
      assertThat(Reading.ofN().dropping().rows(file)).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2_000, 2_000_000})
  void aRecordStopsAtTheSizeThatAnOptionSets(int size) {
    String file = "{}\n{'s':'" + "x".repeat(size) + "'}";
    assertThatThrownBy(() -> reading.option("maxRecordBytes", "1000").rows(file))
        .hasMessageContainingAll(
            "byte 3: the record here is longer than 1000 bytes", "`maxRecordBytes`");
    assertThat(reading.option("maxRecordBytes", "3000000").rows(file)).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "mode, lenient",
    "multiLine, yes",
    "encoding, utf-9",
    "maxRecordBytes, 1g",
    "root, a..b",
    "checkKeys, no"
  })
  void aBadOptionIsNamed(String option, String value) {
    assertThatThrownBy(() -> reading.option(option, value).plan())
        .hasMessageContainingAll("`" + option + "` must be", value);
  }
}
