package dev.jsonsample.processor;

import static dev.jsonsample.processor.Compilations.hints;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.processor.Compilations.Outcome;
import java.nio.file.Path;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvSamplesTest {
  @TempDir Path folder;

  /** Each case is the cells of one column, in a file with semicolons. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "TRUE/false                      | boolean",
        "yes/no                          | string",
        "0/1//-7                         | bigint",
        "1/2.5/1e3/NaN                   | double",
        "1,5/1.234/1.234.567,25          | double",
        "1,234,567/1,234                 | bigint",
        "1 234/17                        | bigint",
        "555 123 456/555 987 654         | string",
        "Nan/Inf                         | string",
        "0071/1200                       | string",
        "+4930123456                     | string",
        "9223372036854775807             | bigint",
        "9223372036854775808/1           | string",
        "ten/eleven/12                   | string",
        "2031-05-06                      | date",
        "06.05.2031                      | string",
        "2031-05-06/2031-05-06 07:08:09  | timestamp_ntz",
        "2031-05-06T07:08:09Z            | timestamp",
      })
  void infersAColumn(String cells, String type) {
    String sample = "k;v\nx;" + cells.replace("/", "\nx;");

    assertThat(csv(sample, "inferTemporal = true").silent().catalogString())
        .isEqualTo("struct<k:string,v:" + type + ">");
  }

  @Test
  void millisecondsContradictAHintOfSeconds() {
    String annotation =
        "@CsvSample(value = 'times.csv', hints = @Hint(path = 'at', type = 'TIMESTAMP', format = '%s'))";
    Compilations times = new Compilations(folder).file("times.csv", "id,at\n1,\n2,1900000000000\n");

    times.annotate(annotation.formatted("epochMillis")).silent();
    assertThat(times.annotate(annotation.formatted("epochSeconds")).only(Problem.HINT_CONTRADICTED))
        .contains("times.csv:3:2", "format = \"epochMillis\"");
  }

  @Test
  void keepsFileOrderAndNamesEveryColumn() {
    assertThat(csv("z,,z, a b ,,\n1,2,3,2031-05-06,,\n").silent().catalogString())
        .isEqualTo("struct<z:bigint,_c1:bigint,z_2:bigint,a b:string>");
    assertThat(csv("1;x\n2;y\n", "header = false").silent().catalogString())
        .isEqualTo("struct<_c0:bigint,_c1:string>");
  }

  @Test
  void oneColumnSettlesTheNumberStyleOfTheOthers() {
    StructType german = csv("a;b\n1,5;1.234\n").silent().schema();

    assertThat(german.catalogString()).isEqualTo("struct<a:double,b:bigint>");
    assertThat(german.apply("b").metadata().getString("jsonsample.numberStyle"))
        .isEqualTo("1.234,5");
    assertThat(csv("a,b\n1.234,\"1,234\"\n").silent().schema())
        .isEqualTo(StructType.fromDDL("a DOUBLE, b BIGINT"));
  }

  @Test
  void numberThatNothingSettlesStaysTextUntilAHintSays() {
    String sample = "a;b\nx;1,234\n";
    Outcome unhinted = csv(sample);

    assertThat(unhinted.only(Problem.CSV_NUMBER_STYLE)).contains("a.csv:2:2", "1,234", "format");
    assertThat(unhinted.catalogString()).isEqualTo("struct<a:string,b:string>");
    assertThat(csv(sample, hints("path = 'b', type = 'DOUBLE'")).only(Problem.INVALID_HINT))
        .contains("1,234", "format");
    assertThat(
            csv(sample, hints("path = 'b', type = 'DOUBLE', format = '1.234,5'"))
                .silent()
                .schema()
                .apply("b")
                .metadata()
                .json())
        .isEqualTo("{\"jsonsample.numberStyle\":\"1.234,5\"}");
    assertThat(
            csv(sample, hints("path = 'b', type = 'INT', format = '#,##0'"))
                .only(Problem.INVALID_HINT))
        .contains("no number style");
  }

  @Test
  void warnsOfWhatMadeAColumnText() {
    String sample = "k,v\na,1.5\nb,n/a\nc,2\n";

    assertThat(csv(sample).only(Problem.CSV_STRAY_TEXT)).contains("a.csv:3:2", "n/a", "nullValues");
    assertThat(csv(sample, "nullValues = {'-', 'n/a'}").silent().catalogString())
        .isEqualTo("struct<k:string,v:double>");
    assertThat(csv("k,v\na,1\nb,true\n").only(Problem.MIXED_TYPES)).contains(":2:2", ":3:2");
    assertThat(csv("k,v\na,\n").only(Problem.UNTYPED)).contains("a.csv:1:2");
    assertThat(csv("v\n9007199254740993\n0.5\n").only(Problem.INEXACT_INTEGER)).contains(":2:1");
    assertThat(
            csv("v\n2031-05-06T07:08Z\n2031-05-06T07:08\n", "inferTemporal = true")
                .only(Problem.MIXED_ZONES))
        .contains(":2:1", ":3:1");
  }

  @Test
  void notesTheRowsThatItSkips() {
    Outcome titled = csv("Price list\n\nk,v\na,1\n");

    assertThat(titled.only(Problem.CSV_TITLE)).contains("a.csv:1", "Price list");
    assertThat(titled.catalogString()).isEqualTo("struct<k:string,v:bigint>");
  }

  @Test
  void skipsATitleWithACommaAboveColumnsOfText() {
    Outcome titled = csv("Staff, by site\n\nwho,site\nKim,Oslo\nLee,Turin\n");

    assertThat(titled.only(Problem.CSV_TITLE)).contains("Staff, by site");
    assertThat(titled.catalogString()).isEqualTo("struct<who:string,site:string>");
    assertThat(csv("who, site\n\nKim, Oslo\nLee, Turin\n").silent().catalogString())
        .isEqualTo("struct<who:string,site:string>");
  }

  @Test
  void warnsOfATotalsRow() {
    assertThat(csv("k,v\na,1\nb,2\nTOTAL,3\n").only(Problem.CSV_TOTAL)).contains("a.csv:4");
  }

  @Test
  void mergesSamplesByNameInAnyOrder() {
    Compilations files =
        new Compilations(folder).file("a.csv", "k,v\nx,1\n").file("b.csv", "V;w;K\n2,5;true;y\n");
    StructType schema = files.annotate("@CsvSample({'b.csv', 'a.csv'})").silent().schema();

    assertThat(schema.catalogString()).isEqualTo("struct<k:string,v:double,w:boolean>");
    assertThat(schema.apply("w").metadata().getBoolean("jsonsample.optional")).isTrue();
    assertThat(schema).isEqualTo(files.annotate("@CsvSample({'a.csv', 'b.csv'})").schema());
  }

  @Test
  void holdsCellsToTheirHints() {
    String sample = "day,bin\n06/05/2031,007\n13/05/2031,\n";
    StructType schema =
        csv(
                sample,
                hints(
                    "path = 'day', type = 'DATE', format = 'dd/MM/yyyy', required = true",
                    "path = 'bin', type = 'BIGINT'",
                    "path = 'note', type = 'STRING', add = true"))
            .silent()
            .schema();

    assertThat(schema.catalogString()).isEqualTo("struct<day:date,bin:bigint,note:string>");
    assertThat(schema.apply("note").metadata().getBoolean("jsonsample.optional")).isTrue();
    assertThat(
            csv(sample, hints("path = 'day', type = 'DATE', format = 'MM/dd/yyyy'"))
                .only(Problem.HINT_CONTRADICTED))
        .contains("a.csv:3:1", "13/05/2031", "format");
    assertThat(csv(sample, hints("path = 'bin', required = true")).only(Problem.REQUIRED_MISSING))
        .contains("a.csv:3:2");
    assertThat(csv(sample, hints("path = 'bin', type = 'ARRAY<INT>'")).only(Problem.INVALID_HINT))
        .contains("one plain value");
    assertThat(csv(sample, hints("path = 'dey', type = 'DATE'")).only(Problem.HINT_UNMATCHED))
        .contains("day");
  }

  @Test
  void hintsAloneAreASchema() {
    String hints = hints("path = 'z', type = 'INT'", "path = 'a', type = 'STRING'");

    assertThat(new Compilations(folder).annotate("@CsvSample(" + hints + ")").silent().schema())
        .isEqualTo(StructType.fromDDL("z INT, a STRING"));
  }

  @Test
  void refusalNamesTheAttributeThatSettlesIt() {
    String tie = "a;b,c\n1;2,3\n";
    String backslashed = "a,b\n\"3\\\" nail\",1\n";
    Compilations latin = new Compilations(folder).file("l.csv", "k,v\nÖl,1\n".getBytes(ISO_8859_1));

    assertThat(csv(tie).only(Problem.MALFORMED_CSV)).contains("a.csv", "delimiter");
    assertThat(csv(tie, "delimiter = ';'").silent().schema().fieldNames())
        .containsExactly("a", "b,c");
    assertThat(csv(backslashed).only(Problem.MALFORMED_CSV)).contains("a.csv:2", "escape");
    assertThat(csv(backslashed, "escape = '\\\\'").silent().schema().size()).isEqualTo(2);
    assertThat(latin.annotate("@CsvSample('l.csv')").only(Problem.MALFORMED_CSV))
        .contains("l.csv:2", "encoding");
    assertThat(
            latin
                .annotate("@CsvSample(value = 'l.csv', encoding = 'latin1')")
                .silent()
                .schema()
                .size())
        .isEqualTo(2);
    assertThat(csv("a,b\n1,2\n3,4,5\n").only(Problem.MALFORMED_CSV)).contains("a.csv:3", "3 cells");
    assertThat(csv(tie, "encoding = 'runes'").only(Problem.CSV_ATTRIBUTE)).contains("runes");
    assertThat(csv("\n").only(Problem.NO_FIELDS)).contains("a.csv");
    assertThat(csv("c,".repeat(2001)).only(Problem.TOO_MANY_KEYS)).contains("2,000");
  }

  private Outcome csv(String sample, String... attributes) {
    String more = attributes.length == 0 ? "" : ", " + String.join(", ", attributes);
    return new Compilations(folder)
        .file("a.csv", sample)
        .annotate("@CsvSample(value = 'a.csv'" + more + ")");
  }
}
