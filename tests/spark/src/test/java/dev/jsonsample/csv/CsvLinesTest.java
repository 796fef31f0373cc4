package dev.jsonsample.csv;

import static dev.jsonsample.testing.LocalSpark.spark;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.source.csv.CsvLines;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.streaming.Trigger;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

class CsvLinesTest extends CsvFolder {
  private static final StructType STOCK =
      StructType.fromDDL("part STRING, mass DECIMAL(5,1), day DATE");

  @Test
  void linesOfFilesGiveTheRowsOfTheFiles() throws IOException {
    write("a.csv", "Stock\n\nDAY;part;mass\n2031-05-06;bolt;1,5\n;;\n;\"nut; M4\";2\n");
    write("b.csv", "day; Part ;mass\n;pin;3\n");
    Dataset<String> lines = spark().read().textFile(folder.toString());

    assertThat(rows(CsvLines.parse(lines, STOCK, Map.of())))
        .containsExactlyInAnyOrder("bolt|1.5|2031-05-06", "nut; M4|2.0|null", "pin|3.0|null")
        .containsExactlyInAnyOrderElementsOf(rows(reader(STOCK.toDDL()).load(folder.toString())));
  }

  @Test
  void failsOnAMisfitAndOnAHeaderInAnotherOrder() {
    assertThat(failureOf(parse(STOCK, Map.of(), "part,mass,day", "bolt,heavy,")))
        .contains("bolt,heavy,", "\"mass\"", "DECIMAL(5,1)");
    assertThat(failureOf(parse(STOCK, Map.of(), "part,mass,day", "mass,part,day", "1,2,")))
        .contains("another order");
  }

  @Test
  void rowsDoNotDependOnThePartitioning() {
    List<String> elements = List.of("name,n", "a,1", "b", "c,2");
    StructType schema = StructType.fromDDL("name STRING, n INT");
    for (int partitions : new int[] {1, 4}) {
      JavaRDD<String> cut =
          JavaSparkContext.fromSparkContext(spark().sparkContext())
              .parallelize(elements, partitions);
      Dataset<String> lines = spark().createDataset(cut.rdd(), Encoders.STRING());

      assertThat(rows(CsvLines.parse(lines, schema, Map.of())))
          .containsExactly("a|1", "b|null", "c|2");
    }
  }

  @Test
  void rescuesElements() {
    Dataset<Row> rescued =
        parse(
            STOCK.add("rest", "STRING"),
            Map.of("rescuedColumn", "rest", "header", "false"),
            "\"two\nlines\",1,",
            null,
            "bolt,heavy,");

    assertThat(rows(rescued))
        .containsExactly("two\nlines|1.0|null|null", "bolt|null|null|{\"mass\":\"heavy\"}");
  }

  @Test
  void streamIsInTheSchemasOrder() throws Exception {
    write("a.csv", "part,mass,day\nbolt,1,\n");

    CsvLines.parse(spark().readStream().textFile(folder.toString()), STOCK, Map.of())
        .writeStream()
        .format("memory")
        .queryName("csv_lines")
        .trigger(Trigger.AvailableNow())
        .start()
        .awaitTermination();

    assertThat(rows(spark().table("csv_lines"))).containsExactly("bolt|1.0|null");
  }

  private static Dataset<Row> parse(
      StructType schema, Map<String, String> options, String... elements) {
    return CsvLines.parse(
        spark().createDataset(Arrays.asList(elements), Encoders.STRING()), schema, options);
  }
}
