package dev.jsonsample.internal.core.drift;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.PlainAttributes;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a report says of CSV, and the loop that it starts. */
class CsvReportTest {
  private static PlainAttributes attributes(
      String delimiter, String quote, String escape, boolean header, boolean keepEmptyText) {
    return new PlainAttributes()
        .set("delimiter", delimiter)
        .set("quote", quote)
        .set("escape", escape)
        .set("header", header)
        .set("keepEmptyText", keepEmptyText);
  }

  @Test
  void eachFaultHasItsLine() throws IOException {
    Check check =
        Annotation.csv()
            .required("sku", "STRING", "")
            .hint("qty", "INT", "")
            .check("sku,qty,price,unused", "A,1,n/a,", ",many,2.5,", "C,1,2,3,4,5", "D,2,'1,200',");

    assertThat(check.findings())
        .containsExactly(
            "malformed x1",
            "missingRequired sku x1 STRING",
            "misfit qty x1 INT",
            "newField price x2 -> DOUBLE",
            "newField unused x0 -> STRING");
    assertThat(check.toString())
        .containsPattern("misfit .* many +day, line 3 \\(byte 30\\)")
        .contains("The row has 6 cells", "edit the hint for qty");
  }

  @Test
  void theWrittenSampleCoversNewColumnsMisfitsAndAMissingColumn() throws IOException {
    Annotation annotation =
        Annotation.csv("day;qty;zip;note;gone;same", "06.05.2031;1;1234;;x;1")
            .required("day", "DATE", "dd.MM.yyyy");

    Check before =
        annotation.check(
            "day;qty;zip;note;same;rate;Said, by",
            "07.05.2031;2,5;0150;7;1;1.234,5;'a ''b''; c\nd'",
            "08.05.2031;3;5003;8;2;2;");

    assertThat(before.findings())
        .containsExactly(
            "missingColumn gone x2 STRING",
            "misfit qty x1 BIGINT -> DOUBLE",
            "misfit zip x1 BIGINT -> STRING",
            "newField `Said, by` x1 -> STRING",
            "newField rate x2 -> DOUBLE",
            "untyped note x2 STRING -> BIGINT");
    assertThat(annotation.recheck(before).findings()).isEmpty();
    assertThat(annotation.ddl())
        .contains("qty DOUBLE", "zip STRING", "note BIGINT", "rate DOUBLE", "same BIGINT");
    assertThat(annotation.schema().record.fields())
        .filteredOn(field -> field.rules().get(FieldRule.OPTIONAL))
        .map(Field::key)
        .contains("gone")
        .doesNotContain("same");
  }

  @Test
  void theSampleIsWrittenAsTheAnnotationReadsIt() throws IOException {
    Annotation annotation = Annotation.csv(attributes("|", "\"", "\\", false, false), "1|2|a");

    Check before = annotation.check("1|'say \\'x\\' | y'|b");

    assertThat(before.findings()).containsExactly("misfit _c1 x1 BIGINT -> STRING");
    assertThat(annotation.addSample(before.sample).ddl())
        .isEqualTo("_c0 BIGINT, _c1 STRING, _c2 STRING");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {"~ | ~a, ~~b~~~", "`` | '5 inch"})
  void theSampleHasTheAnnotationsQuote(String quote, String cell) throws IOException {
    Annotation annotation = Annotation.csv(attributes(",", quote, "\"", true, false), "id", "1");

    Check before = annotation.check("id,size", "2," + cell);

    assertThat(before.sampleLines()).containsExactly("id,size", "," + cell);
    assertThat(annotation.recheck(before).findings()).isEmpty();
  }

  @Test
  void aCellThatTheSampleLeavesEmptyIsNotEmptyText() throws IOException {
    Annotation annotation =
        Annotation.csv(attributes(",", "\"", "\"", true, true), "id,note", "1,");

    Check before = annotation.check("id,note,by", "2,,'A, B'");

    assertThat(before.sampleLines()).containsExactly("id,note,by", ",,'A, B'");
    assertThat(annotation.recheck(before).findings()).isEmpty();
    assertThat(annotation.ddl()).isEqualTo("id BIGINT, note STRING, by STRING");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theSampleOfOneCleanColumnChangesNothing(boolean header) throws IOException {
    String top = header ? "_c0" : "0";
    Annotation annotation = Annotation.csv(attributes(",", "\"", "\"", header, false), top, "1");

    assertThat(annotation.recheck(annotation.check(top, "2")).findings()).isEmpty();
    assertThat(annotation.ddl()).isEqualTo("_c0 BIGINT");
  }

  @Test
  void theSampleKeepsAColumnsCurrency() throws IOException {
    Annotation annotation =
        Annotation.csv("id,price", "1,$5.00").required("price", "DECIMAL(9,2)", "");

    Check before = annotation.check("id,price,vip", "2,($7.50),true");

    assertThat(before.findings()).containsExactly("newField vip x1 -> BOOLEAN");
    assertThat(annotation.recheck(before).findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "INT, '', 1, $5, show one in the sample",
    "TIMESTAMP, epochSeconds, 1700000000, 1700000000000000, epochMicros"
  })
  void adviceOnAHintedColumnNamesTheCause(
      String type, String format, String good, String bad, String advice) throws IOException {
    Check check =
        Annotation.csv("id,v", "1," + good).hint("v", type, format).check("id,v", "1," + bad);

    assertThat(check.findings()).containsExactly("misfit v x1 " + type);
    assertThat(check.toString()).contains(advice);
  }
}
