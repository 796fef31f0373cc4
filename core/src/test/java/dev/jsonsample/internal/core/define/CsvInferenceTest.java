package dev.jsonsample.internal.core.define;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Scalar;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the samples here, a backslash ends a line. */
class CsvInferenceTest {
  private final Diagnostics report = new Diagnostics();
  private String quote = "\"";
  private boolean keepEmptyText;

  @ParameterizedTest
  @CsvSource({
    "310E45\\220E12, STRING",
    "12e3\\4711, STRING",
    "1e3\\2E5, DOUBLE",
    "31.0E45, DOUBLE",
    "310E+45\\25e-3, DOUBLE",
    "-310E45, DOUBLE",
    "N/A\\-, STRING",
    "ten\\N/A\\12\\eleven, STRING",
    "555 123 456\\N/A\\N/A, STRING",
    "$5\\free, STRING",
    "(1999)\\(2004), STRING",
    "$HOME\\A$AP 2, STRING"
  })
  void infersWithNoWarning(String cells, Scalar type) {
    assertThat(column(cells, "").type()).isEqualTo(type);
    assertThat(messages()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "N/A\\-\\4.5\\N/A | csv-stray-text | nullValues = {\"N/A\", \"-\"}",
        "?\\4,5\\?         | csv-stray-text | nullValues = {\"?\"}",
        "NULL\\true\\NULL  | csv-stray-text | a boolean",
        "1,5\\2,5\\closed  | csv-stray-text | is \"closed\" here",
        "$1234.50\\$7       | csv-currency   | @Hint(path = \"v\", type = \"DECIMAL(19,4)\")",
        "-\\7,00 €          | csv-currency   | a.csv:3:2",
        "3\\R$ 4            | csv-currency   | R$ 4",
        "1.5\\25e3          | mixed-types    | a code"
      })
  void aNearNumberStaysTextWithAWarning(String cells, String tag, String detail) {
    assertThat(column(cells, "").type()).isEqualTo(Scalar.STRING);
    assertThat(messages()).singleElement().asString().contains(tag, detail);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "$1,234.50\\-$7.00 | DOUBLE        | ($2.25)     | -2.25",
        "1.234,50 €         | DECIMAL(9,2)  | -1.000 €    | -1000.00",
        "£3                 | BIGINT        | 4           | 4",
        "12\\(5)           | BIGINT        | (6)         | -6",
        "12                 | INT           | (6)         | -6",
        "25e3\\1,5         | DOUBLE        | 2,5         | 2.5",
        "$5                 | DOUBLE        | €5          |",
        "5                  | DOUBLE        | $5          |"
      })
  void aNumericHintTakesWhatItsSampleShows(String cells, String type, String data, String value) {
    Field field = column(cells, type);

    assertThat(messages()).isEmpty();
    Object read = CellReader.of(field, new CsvOptions(Map.of())).read(data);
    assertThat(Objects.toString(read, null)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.5\\2.5\\(0.75)     | @Hint(path = \"v\", type = \"DECIMAL(19,4)\")",
        "1,5\\2,5\\(1.000,75) | parentheses as negative",
        "1.5\\2.5\\0.75-      | a minus after a number",
        "1,5\\2,5\\0,75-      | a minus after a number"
      })
  void aNegativeNumberIsNotOfferedAsNull(String cells, String remedy) {
    assertThat(column(cells, "").type()).isEqualTo(Scalar.STRING);
    assertThat(messages()).singleElement().asString().contains(remedy).doesNotContain("nullValues");
  }

  @Test
  void aSecondCurrencyContradictsANumericHint() {
    column("$5\\€6", "DOUBLE");

    assertThat(messages()).singleElement().asString().contains("a.csv:3:2", "amounts are in $");
  }

  @Test
  void anAmountDoesNotSettleAnAmbiguousMark() {
    column("1.234 €", "DOUBLE");

    assertThat(messages()).singleElement().asString().contains("could be decimal");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,2.5,40\\2,3.5,41",
        "1,2,3\\4,5,6",
        "ann,34\\bo,29",
        "ann,03/04/2024,9:30\\bo,1/2/2024,10:15",
        "ann,1991\\bo,2007",
        "2031-05-06,open\\2031-05-07,shut",
        "a;1,5;N/A;x\\b;2;3;y\\c;0,5;4;z"
      })
  void warnsOfAHeaderThatLooksLikeItsRows(String sample) {
    infer(sample, "");

    assertThat(messages()).singleElement().asString().contains("a.csv:1", "header = false");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,n\\ann,1",
        "name,town\\ann,Oslo",
        "land,2019,2021\\Peru,7.5,8",
        "0,1,2\\17,4,9",
        "land,2031-05-06\\Peru,12",
        "land,2019/20\\Peru,12%",
        "id,10,50\\1,0.5,0.9",
        "1,2.5,40"
      })
  void takesOtherHeadersAsTheyAre(String sample) {
    infer(sample, "");

    assertThat(messages()).noneMatch(message -> message.contains("header = false"));
  }

  @Test
  void keptEmptyTextShowsThatAColumnIsText() {
    keepEmptyText = true;

    assertThat(column("\"\"\\", "").type()).isEqualTo(Scalar.STRING);
    assertThat(column("\"\"\\1,5", "DOUBLE").rules().get(FieldRule.NUMBER_STYLE))
        .isEqualTo(NumberStyle.COMMA);
    assertThat(messages()).isEmpty();
    assertThat(column("12\\\"\"", "").type()).isEqualTo(Scalar.STRING);
    assertThat(messages()).singleElement().asString().contains("mixed-types", "a.csv:3:2");
  }

  @Test
  void aCellThatHoldsWholeRowsGivesAWarningAndMultiLine() {
    String sample = "title;year\\\"Big;1988\\Heat;1995\\Twelve\";2010\\Up;2009";

    quote = "";
    assertThat(infer(sample, "").readOptions).doesNotContainKey("multiLine");
    assertThat(messages()).isEmpty();
    quote = "\"";
    assertThat(infer(sample, "").readOptions).containsEntry("multiLine", "true");
    assertThat(messages()).singleElement().asString().contains("a.csv:2", "quote = \"\"");
  }

  @Test
  void strayQuotesInTwoColumnsAreNamedBesideTheMalformedRow() {
    infer("a,b,c\\\"x,1,2\\y,3,4\"\\z,5,6", "");

    assertThat(messages()).hasSize(2).anyMatch(message -> message.contains("quote = \"\""));
  }

  /**
   * The field for these cells in a file with semicolons, under a hint of the type if it is given.
   */
  private Field column(String cells, String type) {

    String sample = "k;v\\x;" + cells.replace("\\", "\\x;");
    return infer(sample, type).record.fields().get(1);
  }

  /** A type that is not empty is hinted for the column {@code v}. */
  private SampleSchema infer(String text, String type) {
    PlainAttributes attributes =
        new PlainAttributes()
            .add("value", "a.csv")
            .set("quote", quote)
            .set("keepEmptyText", keepEmptyText);
    if (!type.isEmpty()) {
      attributes.addHint().set("path", "v").set("type", type);
    }
    SampleSchema schema = new SampleSchema(new SampleRequest("", "A", /* csv= */ true, attributes));
    byte[] bytes = text.replace('\\', '\n').getBytes(UTF_8);
    Sample sample = new Sample("a.csv", Anchor.ANNOTATION, () -> new ByteArrayInputStream(bytes));
    new CsvSamples(schema, HintTree.of(schema.request, new HintTargets(), report), report)
        .infer(List.of(sample));
    return schema;
  }

  private List<String> messages() {
    return report.diagnostics().stream().map(each -> each.message()).collect(toList());
  }
}
