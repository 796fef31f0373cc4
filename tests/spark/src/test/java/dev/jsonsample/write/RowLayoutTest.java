package dev.jsonsample.write;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sink reads a row's bytes itself, so it is compared with Spark's writer at their edges. */
class RowLayoutTest {
  /** Text of any length up to 129, or a number, or a null, by the row and the item {@code i}. */
  private static final String[] VALUES = {
    "IF((id + i) % 7 = 0, NULL, repeat(IF(i % 9 = 0, 'é\"', 'x'), CAST((id + i) % 130 AS INT)))",
    "IF((id + i) % 5 = 0, NULL, (id - 60) * i * i * i)",
    "IF((id + i) % 3 = 0, NULL, named_struct('d', CAST(i AS DOUBLE), 'a', array(array(id))))"
  };

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void nullBitsSpanWordsAndKeysHaveAnyLength(boolean ignoreNulls) throws IOException {
    String fields =
        IntStream.range(0, 70)
            .mapToObj(i -> VALUES[i % 3].replaceAll("\\bi\\b", "" + i) + " AS k" + "_".repeat(i))
            .collect(joining(", "));
    String arrays =
        IntStream.range(0, VALUES.length)
            .mapToObj(i -> "transform(sequence(0L, id), i -> " + VALUES[i] + ") AS a" + i)
            .collect(joining(", "));
    Dataset<Row> rows =
        spark().sql("SELECT " + fields + ", " + arrays + " FROM range(0, 140, 1, 1)");

    assertThat(written(rows, "jsonsample", ignoreNulls))
        .isEqualTo(written(rows, "json", ignoreNulls));
  }

  @Test
  void aFailureHasThePathOfItsValue() {
    Dataset<Row> rows =
        spark().sql("SELECT array(NULL, named_struct('b', array('', CAST(X'FF' AS STRING)))) a");

    assertThatThrownBy(() -> written(rows, "jsonsample", true))
        .hasStackTraceContaining("Cannot write a[1].b[1]: its bytes are not UTF-8.");
  }

  private String written(Dataset<Row> rows, String format, boolean ignoreNulls) throws IOException {
    Path parent = folder.resolve(format);
    rows.write().format(format).option("ignoreNullFields", ignoreNulls).save(parent + "/out");
    return Outputs.textIn(parent);
  }
}
