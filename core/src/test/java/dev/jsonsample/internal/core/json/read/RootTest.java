package dev.jsonsample.internal.core.json.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.schema.Scalar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the records are, and what counts as one. */
class RootTest {
  private final Reading keyed = new Reading().column("_key", Scalar.STRING).column("n", Scalar.INT);
  private final Reading positional =
      new Reading().column("_c0", Scalar.INT).column("_c1", Scalar.STRING);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'page':{'items':[{'n':9}]},'data':{'items':[{'n':1},{'n':2},{'n':3}],'n':4},'z':[[1]]}",
        "{'data':{'items':[{'n':1}]}}\n{'data':{'items':[]}}\n{'data':{'items':[{'n':2},{'n':3}]}}",
        "[\n{'data':{'items':{'n':1}}},\n{'d\\u0061ta' : {\n'items': [{'n':2},{'n':3}]}}]"
      })
  void findsRecordsUnderTheRoot(String file) {
    assertThat(Reading.ofN().option("root", "data.items").rows(file))
        .containsExactly("n=1", "n=2", "n=3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      value = {
        "{'error':1,'code':2}    | it lacks data, and has [\"error\", \"code\"].",
        "{'data':{}}             | it lacks data.items.",
        "{'data':{'items':null}} | data.items holds null, not an object.",
        "[{'data':7}]            | data holds 7, not an object."
      })
  void aWrapperWithoutTheRootSaysWhatItHas(String file, String reason) {
    assertThatThrownBy(() -> Reading.ofN().option("root", "data.items").rows(file))
        .hasMessageContainingAll("expected records under the root path data.items", reason);
  }

  @ParameterizedTest
  @CsvSource({
    "*, true, *",
    "a[].*[], true, a.*",
    "`*`, false, `*`",
    "*.a, false, `*`.a",
    "a*, false, `a*`",
    "`a.*`, false, `a.*`"
  })
  void onlyABareStarAtTheEndMatchesEveryKey(String text, boolean isKeyed, String printed) {
    assertThat(RootPath.parse(text).isKeyed()).isEqualTo(isKeyed);
    assertThat(RootPath.parse(text)).hasToString(printed);
  }

  @Test
  void aStarGivesEachMemberWithItsKey() {
    assertThat(
            keyed.option("root", "*").rows("{'a':{'n':1},'\\u00e9':[{'n':2},{'n':3}],'':{}}\n{}"))
        .containsExactly("_key=a, n=1", "_key=é, n=2", "_key=é, n=3", "_key=");
    assertThat(keyed.option("root", "d.*").rows("{'x':{'y':{}},'d':{'a':{'n':1}}}"))
        .containsExactly("_key=a, n=1");
    assertThat(Reading.ofN().option("root", "*").rows("{'a':{'n':1}}")).containsExactly("n=1");
    assertThat(keyed.option("root", "`*`").rows("{'*':{'_key':'k'},'a':{}}"))
        .containsExactly("_key=k");
  }

  @Test
  void aBadMemberKeepsItsKey() {
    assertThat(
            keyed
                .option("root", "*")
                .permissive()
                .rows("{'a':7,'b':{'n':,},c:{'n':0},'d':{'n':4}}"))
        .containsExactly("_key=a, bad=7", "_key=b, bad={'n':,}", "bad=c:{'n':0}", "_key=d, n=4");
  }

  @Test
  void theKeyColumnMustBeAString() {
    assertThatThrownBy(() -> new Reading().column("_key", Scalar.INT).option("root", "*").plan())
        .hasMessageContaining("`_key` as a STRING");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[1,'a']\n[]\n[null,'b']",
        "[[1,'a'],[ null,'b']]",
        "[\n [\n  1,'a'\n ],\n {'_c1':'b'}\n]"
      })
  void anArrayOfScalarsIsARecordOfPositionalFields(String file) {
    assertThat(positional.rows(file)).containsExactly("_c0=1, _c1=a", "_c1=b");
  }

  @Test
  void soItIsUnderARoot() {
    assertThat(positional.option("root", "rows").rows("{'cols':['x'],'rows':[[1,'a']]}"))
        .containsExactly("_c0=1, _c1=a");
    assertThat(positional.column("_key", Scalar.STRING).option("root", "*").rows("{'k':[1]}"))
        .containsExactly("_c0=1, _key=k");
  }

  @Test
  void aBrokenPositionalRecordCostsNoOther() {
    assertThat(positional.dropping().rows("[[1],[2,oops],[3]]")).containsExactly("_c0=1", "_c0=3");
    assertThatThrownBy(() -> positional.rows("[[1],[2,oops,[3],[4]]"))
        .hasMessageContaining("where the next record starts");
  }
}
