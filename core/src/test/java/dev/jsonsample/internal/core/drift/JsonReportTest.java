package dev.jsonsample.internal.core.drift;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a report says of JSON, and how it says it. */
class JsonReportTest {

  private static Check drift(String... lines) throws IOException {
    return Annotation.parcel().check(lines);
  }

  @Test
  void fieldsThatNeverAppearAreListedButAreNoDrift() throws IOException {
    Check check = drift("{'id':1,'kg':2,'note':1,'to':{'city':null}}", "{'id':2.0}");

    assertThat(check.report.isClean()).isTrue();
    assertThat(check).hasToString("No drift in 2 records.\n\nNever seen: fees, scans, to.floor");
  }

  @Test
  void aNewFieldHasTheTypeThatInferenceGives() throws IOException {
    Check check =
        drift(
            "{'id':1,'a':1,'b':null,'c':[],'d':{},'e':1,'f':9223372036854775807,'to':{'geo':{'y':1}}}",
            "{'id':2,'a':0.5,'c':[[true]],'e':'','g':123456789012345678901234,'x.y':'2031-05-06'}",
            "{'id':3,'g':-9223372036854775809,'to':{'geo':{'x':[{'k':'v'}]}},'scans':[{'by':'A'}]}");

    assertThat(check.findings())
        .containsExactly(
            "newField a x2 -> DOUBLE",
            "newField b x1 -> STRING",
            "newField c x2 -> ARRAY<ARRAY<BOOLEAN>>",
            "newField d x1 -> MAP<STRING, STRING>",
            "newField e x2 -> STRING",
            "newField f x1 -> BIGINT",
            "newField g x2 -> DECIMAL(24,0)",
            "newField `x.y` x1 -> STRING",
            "newField scans[].by x1 -> STRING",
            "newField to.geo x2 -> STRUCT<x: ARRAY<STRUCT<k: STRING>>, y: BIGINT>");
  }

  @Test
  void aMisfitNamesTheTypeThatWouldChangeOrTheHintToEdit() throws IOException {
    Check check =
        drift(
            "{'id':1e30,'kg':'','to':{'floor':2.5},'scans':[{'at':'noon'},{'at':true,'depot':[]}]}",
            "{'id':2,'fees':{'a':99999999999999999999,'b':1},'scans':7}");

    assertThat(check.findings())
        .containsExactly(
            "misfit fees[] x1 BIGINT -> DECIMAL(20,0)",
            "misfit id x1 BIGINT -> DOUBLE",
            "misfit kg x1 DOUBLE -> STRING",
            "misfit scans x1 ARRAY<STRUCT<at: TIMESTAMP, depot: BIGINT>>",
            "misfit scans[].at x2 TIMESTAMP",
            "misfit scans[].depot x1 BIGINT -> STRING",
            "misfit to.floor x1 BIGINT -> DOUBLE");
    assertThat(check.toString())
        .contains("edit the hint for scans[].at, which says TIMESTAMP in the format epochSeconds")
        .contains("replace the hints inside scans with @Hint(path = \"scans\", type = \"STRING\")");
  }

  @Test
  void aMalformedRecordCountsOnceWhateverItHeld() throws IOException {
    Check check = drift("{'id':1}", "{'id':'x','new':1,", "7", "plain text", "{'id':null}", "{}");

    assertThat(check.findings()).containsExactly("malformed x3", "missingRequired id x2 BIGINT");
    assertThat(check.report.toJson()).contains("\"records\":6,");
  }

  @Test
  void theTableShowsEachFindingOnOneLine() throws IOException {
    Check check =
        drift("{'id':1,'to':{'zip':'0150'}}", "{'id':2,'scans':[{'depot':'north'}]}", "{'id':3,");

    assertThat(check.toString().lines())
        .containsExactly(
            "Drift in 3 records.",
            "",
            "FINDING    PATH           COUNT  TYPE              EXAMPLE    AT",
            "malformed                     1                    see below  day, line 3 (byte 74)",
            "misfit     scans[].depot      1  BIGINT -> STRING  \"north\"    day, line 2 (byte 55)",
            "new field  to.zip             1  STRING            \"0150\"     day, line 1 (byte 20)",
            "",
            "The first malformed record: expected a key in double quotes but found the end of the line",
            "Files are in file:/data/",
            "",
            "Never seen: fees, kg, note, scans[].at, to.city, to.floor",
            "",
            "To do:",
            "- Call writeSample and add its file to the annotation's `value`. The schema then has the"
                + " types above.",
            "- Correct the malformed records, or read with rescuing(), which keeps their text.");
  }

  @Test
  void theJsonIsVersionOne() throws IOException {
    String expected =
        "{'version':1,'clean':false,'records':2,'findings':[{'kind':'misfit','path':'kg','count':1,"
            + "'type':'DOUBLE','newType':'STRING','advice':null,'example':{'file':'file:/data/day"
            + "','line':2,'byte':22,'text':'true'}}],'neverSeen':['fees','note','scans','to']}";

    assertThat(drift("{'id':1}", "{'id':2,'kg':true}").report.toJson())
        .isEqualTo(expected.replace('\'', '"'));
  }

  @Test
  void dataCannotBreakTheTableOrMakeItLong() throws IOException {
    String manyKeys =
        IntStream.range(0, 60).mapToObj(i -> "'k" + i + "':1").collect(Collectors.joining(","));
    Check check =
        drift("{'id':1,'a\\n\\u001b[2J':'" + "long ".repeat(10_000) + "'," + manyKeys + "}");

    assertThat(check.toString())
        .doesNotContain("\u001b")
        .contains("... and 36 more findings")
        .hasLineCount(36)
        .hasSizeLessThan(4000);
    assertThat(check.findings()).hasSize(61).contains("newField `a\n\u001b[2J` x1 -> STRING");
  }

  @Test
  void theSampleHoldsWhatDriftedAndTheRequiredFieldsAlone() throws IOException {
    Check check =
        drift(
            "{'id':771,'note':'private','to':{'city':'Bergen','zip':5003}}",
            "{'to':{'zip':'N-5003'},'scans':[{'at':'noon','depot':1.5}]}");

    assertThat(check.sampleLines())
        .containsExactly(
            "{'id':1,'scans':[{'depot':1.5}],'to':{'zip':5003}}", "{'id':1,'to':{'zip':'N-5003'}}");
  }
}
