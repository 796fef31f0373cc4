package dev.jsonsample.internal.core.drift;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drift takes JSON as people write it by the same rules as a read. */
class OrdinaryJsonDriftTest {
  @Test
  void bareNonFiniteNumbersAreDoubles() throws IOException {
    Annotation annotation = Annotation.parcel();

    Check before = annotation.check("{'id':1,'kg':NaN,'to':{'floor':-Infinity},'rate':[Infinity]}");

    assertThat(before.findings())
        .containsExactly(
            "misfit to.floor x1 BIGINT -> DOUBLE", "newField rate x1 -> ARRAY<DOUBLE>");
    assertThat(annotation.recheck(before).findings()).isEmpty();
  }

  @Test
  void onlyTheLastValueOfARepeatedKeyCounts() throws IOException {
    Check check =
        Annotation.parcel()
            .check("{'id':null,'id':1,'kg':'x','kg':2,'to':{'a':1},'to':{}}", "{'id':1,'id':true}");

    assertThat(check.findings()).containsExactly("misfit id x1 BIGINT -> STRING");
  }

  @Test
  void aKeyInAnotherLetterCaseIsANewFieldThatFailsARead() throws IOException {
    Annotation annotation = Annotation.parcel();

    Check before = annotation.check("{'id':1,'to':{'City':'Oslo'},'kg':1,'KG':2}");

    assertThat(before.findings())
        .containsExactly("newField KG x1 -> BIGINT", "newField to.City x1 -> STRING");
    assertThat(before.toString())
        .contains("A read fails where a record has to.City in place of to.city.")
        .doesNotContain("has KG");
    assertThat(annotation.recheck(before).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "1700000000000, epochMillis",
        "'1700000000000000', epochMicros",
        "1700000000000000000, epochNanos"
      })
  void adviceOnACountPicksItsUnitBySize(String value, String unit) throws IOException {
    Check check = Annotation.parcel().check("{'id':1,'scans':[{'at':" + value + "}]}");

    assertThat(check.findings()).containsExactly("misfit scans[].at x1 TIMESTAMP");
    assertThat(check.toString()).contains("format = \"" + unit + "\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {"* | %s", "data.* | {'data':%s}"})
  void recordsKeyedByIdAreCheckedAndSampledUnderAMadeUpKey(String root, String wrapper)
      throws IOException {
    Annotation annotation =
        Annotation.json(String.format(wrapper, "{'u1':{'age':1}}"))
            .root(root)
            .required("_key", "", "");

    Check before = annotation.check(String.format(wrapper, "{'u7':{'age':1.5},'u8':{'vip':true}}"));

    assertThat(before.findings())
        .containsExactly("misfit age x1 BIGINT -> DOUBLE", "newField vip x1 -> BOOLEAN");
    assertThat(before.sampleLines())
        .containsExactly(String.format(wrapper, "{'key1':{'age':1.5,'vip':true}}"));
    assertThat(annotation.recheck(before)).hasToString("No drift in 2 records.");
  }

  @Test
  void aKeyedRecordCannotHaveTheKeyColumnItself() throws IOException {
    Annotation annotation = Annotation.json("{'u1':{'age':1}}").root("*");

    Check after = annotation.recheck(annotation.check("{'u7':{'age':1,'_key':'k'}}"));

    assertThat(after.findings()).containsExactly("newField _key x1 -> STRING");
    assertThat(after.toString()).contains("End `root` one key earlier");
  }

  @Test
  void theRecordsAfterABrokenElementAreChecked() throws IOException {
    Check check = Annotation.parcel().check("[", "{'id':1,'kg':oops},", "{'id':2,'x':1}", "]");

    assertThat(check.findings()).containsExactly("malformed x1", "newField x x1 -> BIGINT");
  }

  @Test
  void recordsThatAreArraysDriftByPosition() throws IOException {
    Annotation annotation = Annotation.json("[[1,'a'],[2,'b']]");

    Check before = annotation.check("[[1.5,'c'],[3,'d',true],[4]]");

    assertThat(before.findings())
        .containsExactly("misfit _c0 x1 BIGINT -> DOUBLE", "newField _c2 x1 -> BOOLEAN");
    assertThat(annotation.recheck(before)).hasToString("No drift in 3 records.");
    assertThat(annotation.ddl()).isEqualTo("_c0 DOUBLE, _c1 STRING, _c2 BOOLEAN");
  }
}
