package dev.jsonsample.csv;

import static org.assertj.core.api.Assertions.assertThat;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import dev.jsonsample.internal.cli.CommandOutput;
import dev.jsonsample.testing.CompiledSample;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Public files, each as its own sample, against univocity when it is told the file's layout. */
@Tag("javac")
class CsvCorpusTest {
  @ParameterizedTest
  @CsvSource({
    "air-quality.csv,         UTF-8,        ;,    1",
    "airports.csv,            UTF-8,        ',',  1",
    "banklist.csv,            UTF-8,        ',',  1",
    "cp932.csv,               windows-31j,  ',',  1",
    "duplicate-headers.csv,   UTF-8,        ',',  1",
    "futures-bom.csv,         UTF-8,        ',',  1",
    "gdp.csv,                 windows-1252, ',',  3",
    "hotels-latin1.csv,       ISO-8859-1,   ;,    1",
    "newlines-crlf.csv,       UTF-8,        ',',  1",
    "ontime.csv,              UTF-8,        ',',  1",
    "quotes-and-newlines.csv, UTF-8,        ',',  1",
    "seattle-hourly.csv,      UTF-8,        ',',  1",
    "unemployment.tsv,        UTF-8,        '\t', 1",
    "utf16.csv,               UTF-16,       ',',  1",
  })
  void losesNoCell(String name, String encoding, String delimiter, int rowsAboveData)
      throws IOException {
    Path file = SharedData.resolve("corpus/csv/" + name);
    CompiledSample sample =
        CompiledSample.of(
            String.format("@CsvSample(value = \"%s\", encoding = \"%s\")", name, encoding),
            file.getParent());
    assertThat(sample.errors()).isEmpty();
    CommandOutput.assertSameSchema(sample, file, "--encoding", encoding);

    List<Row> rows = sample.roundTrip(file).toDF().collectAsList();

    List<String[]> expected = cells(file, encoding, delimiter, rowsAboveData);
    assertThat(rows).hasSameSizeAs(expected);
    for (int i = 0; i < rows.size(); i++) {
      for (int column = 0; column < expected.get(i).length; column++) {
        Object value = column < rows.get(i).size() ? rows.get(i).get(column) : null;
        assertThat(value).isEqualTo(like(value, expected.get(i)[column]));
      }
    }
  }

  private static Object like(Object value, String cell) {
    if (cell != null && value instanceof Double) {
      return Double.valueOf(cell.replace(',', '.'));
    }
    if (cell != null && value instanceof Long) {
      return Long.valueOf(cell);
    }
    return cell != null && value instanceof Boolean ? Boolean.valueOf(cell) : cell;
  }

  private static List<String[]> cells(Path file, String encoding, String delimiter, int skipped) {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(delimiter);
    settings.getFormat().setLineSeparator("\n");
    settings.setCommentProcessingEnabled(false);
    settings.setMaxCharsPerColumn(-1);
    return new CsvParser(settings)
        .parseAll(file.toFile(), encoding).stream()
            .filter(row -> Stream.of(row).anyMatch(Objects::nonNull))
            .skip(skipped)
            .collect(Collectors.toList());
  }
}
