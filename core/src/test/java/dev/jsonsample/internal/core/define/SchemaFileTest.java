package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaFileTest {
  private static final String FIELD = "{'name':'a','type':'long'}";

  @Test
  void readsBackEveryTypeAndRule() {
    List<Field> fields = new ArrayList<>();
    Scalar.declarable().forEach(scalar -> fields.add(new Field(scalar.ddl(), scalar)));
    Field inner =
        new Field("\"\\\n\u0001 é 😀 %s", new Decimal(9, 2))
            .with(FieldRule.REQUIRED, true)
            .with(FieldRule.COMMENT, "a \"b\"")
            .with(FieldRule.FIRST_YEAR, 1950);
    fields.add(new Field("", new MapOf(new ArrayOf(new Struct(List.of(inner))))));
    Struct record = new Struct(fields);

    assertThat(SchemaReader.read(SchemaWriter.write(record))).isEqualTo(record);
  }

  /** Users commit these files, so a change of spelling would show as a change of schema. */
  @Test
  void escapesOnlyControlsAndSurrogates() {
    Struct record = new Struct(List.of(new Field("é/\t\u001f😀", Scalar.INT)));

    assertThat(SchemaWriter.write(record))
        .isEqualTo(
            "{\"type\":\"struct\",\"fields\":[{\"name\":\"é/\\t\\u001F\\uD83D\\uDE00\","
                + "\"type\":\"integer\",\"nullable\":true,\"metadata\":{}}]}");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, ''", "UTF-8, \uFEFF", "UTF-16LE, \uFEFF", "UTF-16BE, \uFEFF", "UTF-16LE, ''"})
  void aBaselineMayBeSavedByAnyEditor(String charset, String byteOrderMark) {
    String text = byteOrderMark + "{\r\n\t'fields': [ " + FIELD + " ]\r\n}\r\n";

    json("{'a':1}").baseline(text.replace('\'', '"').getBytes(Charset.forName(charset))).silent();
  }

  @Test
  void aRefusalSaysWhatWasExpectedAndWhere() {
    assertThat(refusalOf("{'fields':[\n{'name':'a','type':'uuid'}]}"))
        .contains("a supported type instead of uuid at line 2, column 20");
    assertThat(refusalOf("{'fields':[" + FIELD + "," + FIELD + "]}"))
        .contains("only one field named \"a\"");
    assertThat(refusalOf("{'fields':[{'nullable':1}]}")).contains("true or false");
    assertThat(refusalOf("{'elementType':".repeat(100_000))).contains("levels of nesting");
  }

  @Test
  void aFileThatIsCutOffAnywhereIsRefused() {
    String whole = SchemaWriter.write(json("{'a':[{'b':'x'}]}").record());

    for (int length = 0; length < whole.length(); length++) {
      assertThat(refusalOf(whole.substring(0, length))).contains("at line 1, column");
    }
  }

  private static String refusalOf(String baseline) {
    return json("{'a':1}")
        .baseline(baseline.replace('\'', '"').getBytes(UTF_8))
        .only(Problem.BASELINE_INVALID);
  }
}
