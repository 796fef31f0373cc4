package dev.jsonsample.internal.core.define;

import static dev.jsonsample.internal.core.define.Definitions.json;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintErrorsTest {
  @ParameterizedTest
  @CsvSource({
    "USERID, userId",
    "items.price, items[].price",
    "price, items[].price",
    "data.userId, userId",
    "cpu.load, `cpu.load`",
    "items[].prize, items[].price"
  })
  void anUnmatchedPathSuggestsTheNearest(String written, String meant) {
    String sample = "{'userId':1,'items':[{'price':2}],'cpu.load':3}";
    Definitions outcome = json(sample).hints("path = '" + written + "', required = true");
    assertThat(outcome.only(Problem.HINT_UNMATCHED)).contains(written, "The nearest is " + meant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'plenty' | type = 'INT' | is \"plenty\", which does not fit the hinted INT",
        "[1] | type = 'MAP' | is an array",
        "{'k':1} | type = 'ARRAY<INT>' | is an object",
        "1700000000000 | type = 'TIMESTAMP' | format = \"epochMillis\"",
        "1700000000000 | type = 'TIMESTAMP', format = 'epochSeconds' | format = \"epochMillis\"",
        "'31/02/2031' | type = 'DATE', format = 'dd/MM/yyyy' | DATE (dd/MM/yyyy)"
      })
  void aContradictionCitesTheFirstValue(String value, String attributes, String expected) {
    String sample = "{'v':null}\n{'v':" + value + "}\n{'v':true}";
    assertThat(json(sample).hints("path = 'v', " + attributes).only(Problem.HINT_CONTRADICTED))
        .contains("sample.json:2:6: v ", expected)
        .doesNotContain("sample.json:3");
  }

  @Test
  void requiredIsHeldToEachObjectThatIsPresent() {
    String hint = "path = 'p.id', type = 'INT', required = true";
    json("{'p':{'id':1}} {'p':null} {}").hints(hint).silent();
    assertThat(json("{'p':{}}\n{'p':{'id':1}}").hints(hint).only(Problem.REQUIRED_MISSING))
        .contains("sample.json:1:6: p.id", "lacks it");
    assertThat(json("{'p':{'id':''}}").hints(hint).only(Problem.REQUIRED_MISSING))
        .contains("is null");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "path = '' | its path is empty",
        "path = 'a[0]' | expected '.' or '[]'",
        "path = 'n', type = 'UUID' | UUID is not a supported type",
        "path = 'n', type = 'ARRAY<INT' | expected '>' at character 10",
        "path = 'n', type = 'INT INT' | expected nothing more",
        "path = 'n', type = 'DECIMAL(39,0)' | Spark has no DECIMAL(39,0)",
        "path = 's', type = 'MAP<INT,INT>' | always STRING",
        "path = 's', type = 'STRUCT<k INT, k INT>' | the field k twice",
        "path = 'n', format = 'epochMillis' | a format needs a date or time",
        "path = 'n', type = 'DATE', format = 'yyyy-bb' | is no pattern",
        "path = 'n', type = 'DATE', format = 'yyyy-mm-dd' | the month is M",
        "path = 'a[]', required = true | belong to a field",
        "path = 'new', add = true | needs a type",
        "path = 'n.k', type = 'INT', add = true | has no place for it",
        "path = 'n', typeName = 'Count' | typeName names a struct",
        "path = 'new', type = 'STRUCT', add = true | no sample shows a field",
        "path = 'a', type = 'ARRAY<INT>'; path = 'a[]', type = 'LONG' | gives a[] the type INT",
        "path = 's', type = 'MAP'; path = 's.k', type = 'INT' | makes s a MAP"
      })
  void anInvalidHintSaysWhy(String hint, String reason) {
    assertThat(
            json("{'a':[1],'n':1,'s':{'k':1}}")
                .hints(hint.split("; ", -1))
                .only(Problem.INVALID_HINT))
        .contains(reason);
  }
}
