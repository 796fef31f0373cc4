package dev.jsonsample.drift;

import static dev.jsonsample.drift.Reports.findings;
import static dev.jsonsample.drift.Reports.withSplitsOf;
import static dev.jsonsample.drift.Reports.write;
import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.CsvSample;
import dev.jsonsample.DriftReport;
import dev.jsonsample.Hint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a report says of CSV, and the loop that it starts. */
class CsvDriftTest {
  @CsvSample(
      nullValues = "n/a",
      hints = {
        @Hint(path = "sku", type = "STRING", required = true),
        @Hint(path = "qty", type = "INT")
      })
  interface ShelfSample {}

  @TempDir Path folder;

  private Loop loop(String attributes, String sample, String... data) throws IOException {
    return new Loop(
        "@CsvSample(value = FILES" + attributes + ")",
        Path.of(write(folder.resolve("sample.csv"), sample)),
        "drift.csv",
        write(folder.resolve("data.csv"), data));
  }

  @Test
  void aFileAsPeopleSaveItIsClean() throws IOException {
    write(folder.resolve("shop=1/a.csv"), "Stock list", "", "QTY;Sku;", "1;A;", ";;", "n/a;B;");
    write(folder.resolve("shop=2/b.csv"), "sku,qty,shop", "C,3,2");
    write(folder.resolve("shop=2/empty.csv"), "");

    assertThat(ShelfSchema.reader(spark()).drift(folder.toString()))
        .hasToString("No drift in 3 records.");
  }

  @Test
  void eachFaultHasItsLine() throws IOException {
    String data =
        write(
            folder.resolve("a.csv"),
            "sku,qty,price,unused",
            "A,1,n/a,",
            ",many,2.5,",
            "C,1,2,3,4,5",
            "D,2,'1,200',");

    DriftReport report = ShelfSchema.reader(spark()).drift(data);

    assertThat(findings(report))
        .containsExactly(
            "malformed x1",
            "missingRequired sku x1 STRING",
            "misfit qty x1 INT",
            "newField price x2 -> DOUBLE",
            "newField unused x0 -> STRING");
    assertThat(report.toString())
        .containsPattern("misfit .* many +a.csv, line 3 \\(byte 30\\)")
        .contains("The row has 6 cells", "edit the hint for qty");
  }

  @Test
  void anEncodingThatCannotBeSplitHasLinesButNoBytes() throws IOException {
    Path data = Files.writeString(folder.resolve("a.csv"), "sku,qty\nA,1\nB,två\n", UTF_16);

    assertThat(ShelfSchema.reader(spark()).option("encoding", "UTF-16").drift(data.toString()))
        .asString()
        .containsPattern("två +a.csv, line 3\n");
  }

  @Test
  void theReportDoesNotDependOnTheSplits() throws IOException {
    List<String> cells = List.of("1", "", "1.234", "1,5", "007", "x", "true", "'a\nb'");
    Random random = new Random(1);
    Stream<String> rows =
        Stream.generate(
            () ->
                String.join(
                    ";",
                    cells.get(random.nextInt(8)),
                    cells.get(random.nextInt(6)),
                    cells.get(random.nextInt(4))));
    String data =
        write(
            folder.resolve("a.csv"),
            Stream.concat(Stream.of("sku;qty;rate"), rows.limit(400)).toArray(String[]::new));

    DriftReport whole = ShelfSchema.reader(spark()).drift(data);

    assertThat(findings(whole)).hasSize(3).last().asString().endsWith("DOUBLE");
    assertThat(ShelfSchema.reader(withSplitsOf(500)).drift(data).toJson())
        .isEqualTo(whole.toJson());
  }

  @Test
  @Tag("javac")
  void theWrittenSampleCoversNewColumnsMisfitsAndAMissingColumn() throws IOException {
    Loop loop =
        loop(
            ", hints = @Hint(path = 'day', type = 'DATE', format = 'dd.MM.yyyy', required = true)",
            "day;qty;zip;note;gone;same\n06.05.2031;1;1234;;x;1",
            "day;qty;zip;note;same;rate;Said, by",
            "07.05.2031;2,5;0150;7;1;1.234,5;'a ''b''; c\nd'",
            "08.05.2031;3;5003;8;2;2;");

    assertThat(findings(loop.before))
        .containsExactly(
            "missingColumn gone x2 STRING",
            "misfit qty x1 BIGINT -> DOUBLE",
            "misfit zip x1 BIGINT -> STRING",
            "newField `Said, by` x1 -> STRING",
            "newField rate x2 -> DOUBLE",
            "untyped note x2 STRING -> BIGINT");
    assertThat(loop.after.isClean()).as("%s", loop.after).isTrue();
    assertThat(loop.recompiled.schema().catalogString())
        .contains("qty:double", "zip:string", "note:bigint", "rate:double", "same:bigint");
    assertThat(loop.recompiled.schema().apply("same").metadata().json()).doesNotContain("optional");
  }

  @Test
  @Tag("javac")
  void theSampleIsWrittenAsTheAnnotationReadsIt() throws IOException {
    Loop loop =
        loop(
            ", header = false, delimiter = '|', escape = '\\\\'", "1|2|a", "1|'say \\'x\\' | y'|b");

    assertThat(findings(loop.before)).containsExactly("misfit _c1 x1 BIGINT -> STRING");
    assertThat(loop.recompiled.ddl()).isEqualTo("_c0 BIGINT, _c1 STRING, _c2 STRING");
  }
}
