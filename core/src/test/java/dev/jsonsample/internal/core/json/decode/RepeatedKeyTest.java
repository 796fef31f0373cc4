package dev.jsonsample.internal.core.json.decode;

import static dev.jsonsample.internal.core.json.decode.Decoding.field;
import static dev.jsonsample.internal.core.json.decode.Decoding.required;
import static dev.jsonsample.internal.core.json.decode.Decoding.struct;
import static dev.jsonsample.internal.core.schema.Scalar.BIGINT;
import static dev.jsonsample.internal.core.schema.Scalar.INT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.decode.Violations.Detail;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepeatedKeyTest {
  private static final Struct INNER = struct(required("n", BIGINT));
  private static final Struct SCHEMA =
      struct(
          required("a", BIGINT),
          field("s", INNER),
          field("l", new ArrayOf(INNER)),
          field("m", new MapOf(INT)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "{'a':1,'a':2}                           | {a=2}                   | a=1",
        "{'a':null,'a':1}                        | {a=1}                   | ~~",
        "{'a':'x','\\u0061':1}                   | {a=1}                   | a='x'",
        "{'a':1,'a':2,'a':3}                     | {a=3}                   | a#1=1 a=2",
        "{'a':1,'s':{},'s':{'n':2}}              | {a=1, s={n=2}}          | s={}",
        "{'a':1,'s':{'N':1,'u':2},'s':null}      | {a=1}                   | s={'N':1,'u':2}",
        "{'s':{'n':1,'n':'x'},'s':{'n':2},'a':1} | {a=1, s={n=2}}          | s={'n':1,'n':'x'}",
        "{'a':1,'l':[{'n':1},{'n':[],'n':2}]}    | {a=1, l=[{n=1}, {n=2}]} | l[1].n=[]",
        "{'a':1,'m':{'k':'x','j':2,'k':3}}       | {a=1, m={k=3, j=2}}     | m.k='x'",
        "{'u':1,'a':1,'u':2}                     | {a=1}                   | u#1=1 u=2",
        "{'u':1,'a':0,'u':2,'a':1}               | {a=1}                   | u#1=1 a=0 u=2"
      })
  void onlyTheLastValueHasToFitAndRescuingKeepsTheOthers(
      String json, String values, String rescued) {
    Decoding strict = new Decoding(SCHEMA, Detail.FIRST_FAULT).read(json);
    assertThat(strict.violations()).isEmpty();
    assertThat(strict.values()).isEqualTo(values);

    Decoding rescuing = new Decoding(SCHEMA, Detail.ALL_WITH_EXACT_PATHS).read(json);
    assertThat(rescuing.values()).isEqualTo(values);
    assertThat(rescuing.rescued()).isEqualTo(rescued);

    assertThat(new Decoding(SCHEMA, Detail.ALL).read(json).violations())
        .allMatch(violation -> violation.startsWith("UNKNOWN_KEY"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "{'a':1,'a':null}            | MISSING a null | a#1=1 a=null",
        "{'a':'x','a':'y'}           | MISFIT a 'y'   | a#1='x' a='y'",
        "{'a':'x','s':7,'a':1}       | MISFIT s 7     | a='x' s=7",
        "{'s':7,'a':'x','a':1}       | MISFIT s 7     | s=7 a='x'",
        "{'s':{},'s':{'n':1}}        | MISSING a      | s={} a=null",
        "{'a':1,'s':{'n':1},'s':{}}  | MISSING s.n    | s={'n':1} s.n=null",
        "{'a':1,'m':{'k':1,'k':'x'}} | MISFIT m.k 'x' | m.k#1=1 m.k='x'"
      })
  void whatIsNotReplacedStillCounts(String json, String fault, String rescued) {
    assertThat(new Decoding(SCHEMA, Detail.FIRST_FAULT).read(json).violations())
        .containsExactly(fault);
    assertThat(new Decoding(SCHEMA, Detail.ALL_WITH_EXACT_PATHS).read(json).rescued())
        .isEqualTo(rescued);
  }

  @Test
  void oneRecordsReplacedValuesDoNotHideTheNextOnesFaults() {
    Decoding decoding = new Decoding(SCHEMA, Detail.FIRST_FAULT).read("{'a':'x','a':1}");
    assertThat(decoding.read("{'a':'x'}").violations()).containsExactly("MISFIT a 'x'");
  }
}
