package dev.jsonsample.csv;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.TypedReader;
import dev.jsonsample.testing.CompiledSample;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What an annotation says must reach the reader, through the generated code. */
@Tag("javac")
class CsvSampleReadTest extends CsvFolder {
  @Test
  void attributesHintsAndNumberStyleHoldForTheData() throws IOException {
    write(
        "sample.csv",
        "Tag;t;T;Größe\n06.05.2031;1,5;x;n/a\n07.05.2031;2;y;3\n".getBytes(ISO_8859_1));
    CompiledSample sample =
        CompiledSample.of(
            "@CsvSample(value = \"sample.csv\", encoding = \"latin1\", nullValues = {\"n/a\", \"-\"},"
                + " hints = {@Hint(path = \"Tag\", type = \"DATE\", format = \"dd.MM.yyyy\"),"
                + " @Hint(path = \"note\", type = \"STRING\", add = true)})",
            folder);
    write("good.csv", "T|größe|t|TAG\nz|-|1.234|08.05.2031\n".getBytes(ISO_8859_1));
    String bad = write("bad.csv", "Tag;t;T;Größe;neu\nheute;1;z;2;ja\n".getBytes(ISO_8859_1));
    TypedReader<Object> reader = sample.call("reader", spark());

    assertThat(rows(sample.roundTrip(folder.resolve("good.csv")).toDF()))
        .containsExactly("2031-05-08|1234.0|z|null|null");
    assertThat(failureOf(reader.load(bad))).contains("bad.csv", "line 2", "Tag", "dd.MM.yyyy");
    assertThat(rows(reader.rescuing().load(bad)))
        .containsExactly("null|1.0|z|2|null|{\"Tag\":\"heute\",\"neu\":\"ja\"}");
  }
}
