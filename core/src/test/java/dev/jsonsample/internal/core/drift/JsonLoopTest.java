package dev.jsonsample.internal.core.drift;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The written sample makes the next build's schema cover what the report found. */
class JsonLoopTest {
  @Test
  void theWrittenSampleGivesTheSchemaThatAllTheDataWould() throws IOException {
    for (int seed = 0; seed < 100; seed++) {
      String[] data = new RandomRecords(seed).lines(1 + seed % 20);
      Annotation annotation = Annotation.json(RandomRecords.SAMPLE);
      Annotation fromAll =
          Annotation.json(RandomRecords.SAMPLE).addSample(Annotation.bytesOf(data));

      Check after = annotation.recheck(annotation.check(data));

      assertThat(after.report.isClean()).as("seed %d: %s", seed, after).isTrue();
      assertThat(annotation.ddl()).as("seed %d", seed).isEqualTo(fromAll.ddl());
    }
  }

  @Test
  void untypedFieldsGetTheirRealTypes() throws IOException {
    Annotation annotation =
        Annotation.json(
            "{'n':null,'still':null,'text':null,'list':[],'box':{},'tags':{},'bad':{}}");

    Check before =
        annotation.check(
            "{'n':1,'still':null,'text':'a','list':[{'k':true}],'box':{'w':1},'tags':{'a':'b'}}",
            "{'n':2,'list':[],'box':{},'tags':{'c':'d'},'bad':[]}");

    assertThat(before.findings())
        .containsExactly(
            "misfit bad x1 MAP<STRING, STRING> -> STRING",
            "untyped box x1 MAP<STRING, STRING> -> STRUCT<w: BIGINT>",
            "untyped list[] x1 STRING -> STRUCT<k: BOOLEAN>",
            "untyped n x2 STRING -> BIGINT",
            "untyped tags x2 MAP<STRING, STRING> -> MAP<STRING, STRING>",
            "untyped text x1 STRING -> STRING");
    assertThat(annotation.recheck(before).report.isClean()).isTrue();
    assertThat(annotation.ddl())
        .isEqualTo(
            "bad STRING, box STRUCT<w: BIGINT>, list ARRAY<STRUCT<k: BOOLEAN>>, n BIGINT,"
                + " still STRING, tags MAP<STRING, STRING>, text STRING");
  }

  @Test
  void textThatComesToHoldContainersIsDriftUntilASampleShowsThat() throws IOException {
    Annotation annotation =
        Annotation.json(
                "{'by':'Ann','tags':['a'],'names':{'en':'a'},'zip':'0150','raw':'x','any':1,'blank':''}",
                "{'any':'x','blank':{}}")
            .hint("raw", "STRING", "")
            .hint("names", "MAP", "");

    Check before =
        annotation.check(
            "{'by':{'name':'Ann'},'tags':[['a']],'names':{'de':[]},'zip':5003}",
            "{'zip':true,'raw':{},'any':[],'blank':{'k':1}}");

    assertThat(before.report.isClean()).isFalse();
    assertThat(before.findings())
        .containsExactly(
            "misfit by x1 STRING -> STRING",
            "misfit names[] x1 STRING -> STRING",
            "misfit tags[] x1 STRING -> STRING");
    assertThat(annotation.recheck(before).findings()).isEmpty();
  }

  @Test
  void theSampleKeepsTheRootAndEveryHint() throws IOException {
    Annotation annotation =
        Annotation.json(
                "{'page':{'items':[{'day':'6 May 2031','at':5,'big':9999999999999999999,"
                    + "'by':{'key':'AA=='},'lines':[{'cost':0.5}],'sizes':{'s':{'w':1}},'n':1,"
                    + "'pos':{'x':1}}]}}")
            .root("page.items")
            .required("day", "DATE", "d MMM yyyy")
            .required("at", "TIMESTAMP", "epochMillis")
            .required("big", "", "")
            .required("by", "", "")
            .required("by.key", "BINARY", "")
            .required("lines[].cost", "DECIMAL(2,2)", "")
            .hint("sizes", "MAP", "")
            .hint("n", "TINYINT", "")
            .hint("pos", "STRUCT<x: INT>", "");

    Check before =
        annotation.check(
            "{'page':{'items':[{'day':'soon','n':300,'lines':[{'gift':true}],"
                + "'sizes':{'m':{'w':1.5,'h':2}},'pos':{'y':1}}]}}");

    assertThat(before.toString()).contains("Add y: BIGINT to the STRUCT in the hint for pos.");
    assertThat(annotation.recheck(before).findings())
        .containsExactly(
            "missingRequired at x1 TIMESTAMP",
            "missingRequired big x1 DECIMAL(19,0)",
            "missingRequired by x1 STRUCT<key: BINARY>",
            "missingRequired lines[].cost x1 DECIMAL(2,2)",
            "misfit day x1 DATE",
            "misfit n x1 TINYINT",
            "newField pos.y x1 -> BIGINT");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "DATE      | epochDays      | 0    | 20000               | 10957",
        "TIMESTAMP | epochMicros    | 0    | 1700000000000000    | 946684800000000",
        "TIMESTAMP | epochNanos     | 0    | 1700000000000000000 | 946684800000000000",
        "DATE      | EEE dd.MM.yy   | 1900 | 'Sun 20.07.69'      | 'Mon 01.01.00'"
      })
  void aRequiredTimeGetsAMadeUpValueInItsFormat(
      String type, String format, int firstYear, String value, String madeUp) throws IOException {
    Annotation annotation =
        Annotation.json("{'at':" + value + "}").hint("at", type, format, firstYear, true);

    Check before = annotation.check("{'at':" + value + ",'x':1}");

    assertThat(before.sampleLines()).containsExactly("{'at':" + madeUp + ",'x':1}");
    assertThat(annotation.recheck(before).findings()).isEmpty();
  }

  @Test
  void timesAreInferredIfTheAnnotationAsks() throws IOException {
    Annotation annotation = Annotation.json("{'d':'2031-05-06','e':'2031-05-06'}").inferTemporal();

    Check before =
        annotation.check(
            "{'d':'2031-05-06T07:08:09','e':'soon','z':'2031-05-06T07:08:09+02:00','x':'2031-02-30'}");

    assertThat(before.findings())
        .containsExactly(
            "misfit d x1 DATE -> TIMESTAMP_NTZ",
            "misfit e x1 DATE -> STRING",
            "newField x x1 -> STRING",
            "newField z x1 -> TIMESTAMP");
    assertThat(annotation.addSample(before.sample).ddl())
        .isEqualTo("d TIMESTAMP_NTZ, e STRING, x STRING, z TIMESTAMP");
  }

  @Test
  void hugeValuesMakeASmallSampleWithinTheProcessorsLimits() throws IOException {
    Annotation annotation = Annotation.json("{'id':1}");

    Check before =
        annotation.check(
            String.format(
                "{'text':'%s','whole':%s,'part':%<s.5,'deep':%s1%s}",
                "😀".repeat(100_000), "7".repeat(5_000), "[".repeat(900), "]".repeat(900)));

    assertThat(annotation.recheck(before).report.isClean()).isTrue();
    assertThat(annotation.ddl()).endsWith("part DOUBLE, text STRING, whole STRING");
    assertThat(before.sample).hasSizeLessThan(1_000);
  }
}
