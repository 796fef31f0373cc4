package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.csv;
import static dev.jsonsample.internal.core.define.Definitions.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstYearTest {
  private static final String BORN = "path = 'born', type = 'DATE', format = 'M/d/yy'";

  @Test
  void aTwoDigitYearWarnsInJsonAndInCsv() {
    for (Definitions sample :
        List.of(json("{'born':'4/15/91'}"), csv("born,n\n4/15/91,1\n", true))) {
      assertThat(sample.hints(BORN).only(Problem.TWO_DIGIT_YEAR))
          .contains("born has", "\"M/d/yy\"", "firstYear = 1950");
    }
  }

  @ParameterizedTest
  @CsvSource({"DATE, M/d/y", "TIMESTAMP, M/d/u"})
  void aLoneYearLetterWarnsOnlyIfTheSampleHasATwoDigitYear(String type, String format) {
    String hint = "path = 'born', type = '" + type + "', format = '" + format + "'";
    for (Definitions sample :
        List.of(
            json("[{'born':'4/15/1991'},{'born':'4\\/15\\/91','n':1},{'born':'1/2/03'}]"),
            csv("born,n\n4/15/1991,1\n,2\n4/15/91,3\n1/2/03,4\n", true))) {
      assertThat(sample.hints(hint).only(Problem.TWO_DIGIT_YEAR))
          .containsOnlyOnce("read as 0091")
          .contains("with yy", "firstYear = 1950");
    }
    json("[{'born':'4/15/1991'},{'born':'1/1/0001'}]").hints(hint).silent();
    csv("born,n\n4/15/1991,1\n1/1/0001,2\n", true).hints(hint).silent();
  }

  @Test
  void theFirstYearBecomesARuleOfTheField() {
    String hint = BORN + ", firstYear = 1950";

    assertThat(firstYear(json("{'born':'4/15/91'}").hints(hint))).isEqualTo(1950);
    assertThat(firstYear(csv("born,n\n4/15/91,1\n", true).hints(hint))).isEqualTo(1950);
  }

  @Test
  void reachesThroughArraysAndMayStandInAnotherHint() {
    Definitions sample =
        json("{'born':[['4/15/91']]}")
            .hints(
                "path = 'born', firstYear = 1950",
                "path = 'born[]', type = 'ARRAY<DATE>', format = 'M/d/yy'");

    assertThat(firstYear(sample)).isEqualTo(1950);
  }

  @Test
  void theDefaultConfirmsAndIsNotStored() {
    Struct record = json("{'born':'4/15/21'}").hints(BORN + ", firstYear = 2000").silent();

    assertThat(record.fields().get(0).rules().toMetadata()).containsOnlyKeys("jsonsample.format");
  }

  /** 2000 was a leap year, and 1900 was not. */
  @Test
  void theSampleIsCheckedInTheGivenCentury() {
    json("{'born':'2/29/00'}").hints(BORN + ", firstYear = 1950").silent();

    assertThat(
            json("{'born':'2/29/00'}")
                .hints(BORN + ", firstYear = 1900")
                .only(Problem.HINT_CONTRADICTED))
        .contains("2/29/00");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "firstYear = 1950                                        | needs a format with a two-digit",
        "type = 'DATE', firstYear = 1950                         | needs a format with a two-digit",
        "type = 'DATE', format = 'M/d/yyyy', firstYear = 1950    | needs a format with a two-digit",
        "type = 'DATE', format = 'epochDays', firstYear = 1950   | needs a format with a two-digit",
        "type = 'DATE', format = 'M/d/yy', firstYear = 50        | Give the whole year",
        "type = 'DATE', format = 'M/d/yy', firstYear = -1950     | from 100 to 9900",
        "type = 'DATE', format = 'M/d/yy', firstYear = 9901      | from 100 to 9900"
      })
  void misuseIsAnError(String attributes, String reason) {
    assertThat(
            json("{'born':null}").hints("path = 'born', " + attributes).only(Problem.INVALID_HINT))
        .contains(reason);
  }

  @Test
  void twoHintsMustAgree() {
    Definitions sample =
        json("{'born':null}").hints(BORN + ", firstYear = 1950", "path = 'born', firstYear = 1930");

    assertThat(sample.only(Problem.INVALID_HINT)).contains("the first year \"1950\"");
  }

  private static int firstYear(Definitions sample) {
    return sample.silent().fields().get(0).rules().get(FieldRule.FIRST_YEAR);
  }
}
