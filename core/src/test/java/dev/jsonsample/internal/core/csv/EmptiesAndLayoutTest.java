package dev.jsonsample.internal.core.csv;

import static dev.jsonsample.internal.core.csv.Tables.read;
import static dev.jsonsample.internal.core.csv.Tables.readLines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule must hold for a file, for a Dataset of its lines, and for a stream of them. */
class EmptiesAndLayoutTest {
  private static final String NAMES = "name STRING, n BIGINT";
  private static final String CARS = "_c0 STRING, mpg DOUBLE, cyl BIGINT";
  private static final String FROM_R = "\"mpg\",\"cyl\"\n\"Alpha\",21.5,6\n\"Beta\",22.8,4\n";

  @Test
  void quotedEmptyCellIsARowOfOneColumn() throws IOException {
    assertThat(everyWay("name\n\"\"\nann\n\n\"\"\n", "name STRING"))
        .containsExactly("null", "ann", "null");
    assertThat(everyWay("\"\"\n7\n", "_c0 BIGINT", "header", "false")).containsExactly("null", "7");
    assertThat(everyWay("\"\"\n", "_c0 STRING", "header", "false")).containsExactly("null");
    assertThat(everyWay("name,n\n\"\"\n\"\",\"\"\na,1\n", NAMES)).containsExactly("a|1");
  }

  @Test
  void keepEmptyTextTellsAQuotedEmptyCellFromNull() throws IOException {
    String file = "name,n\n\"\",1\n,2\n\"\",\"\"\n,\n";

    assertThat(everyWay(file, NAMES, "keepEmptyText", "true"))
        .containsExactly("|1", "null|2", "|null");
    assertThat(everyWay(file, NAMES)).containsExactly("null|1", "null|2");
    assertThat(
            read(
                "name,more\n\"\",\"\"\n",
                "name STRING!",
                "keepEmptyText",
                "true",
                "rescuedColumn",
                "r"))
        .containsExactly("|{\"more\":\"\"}");
  }

  @Test
  void headerMayLackItsFirstName() throws IOException {
    for (String file : List.of(FROM_R, FROM_R.replace("\"", ""), "\"\"," + FROM_R)) {
      assertThat(everyWay(file, CARS)).containsExactly("Alpha|21.5|6", "Beta|22.8|4");
    }
    assertThat(everyWay("\"x\"\n\"a\",5\n", "_c0 STRING, x INT")).containsExactly("a|5");
    assertThat(everyWay("\"mpg\",\"cyl\"\n", CARS)).isEmpty();
    assertThat(read(FROM_R + "Gamma,1,2,3\n", CARS, "mode", "DROPMALFORMED"))
        .containsExactly("Alpha|21.5|6|null", "Beta|22.8|4|null");
    assertThat(read(FROM_R, "mpg DOUBLE, cyl INT", "rescuedColumn", "rest"))
        .containsExactly("21.5|6|{\"_c0\":\"Alpha\"}", "22.8|4|{\"_c0\":\"Beta\"}");
  }

  @Test
  void rowNamesAreFoundThoughTheLastColumnIsEmpty() throws IOException {
    assertThat(everyWay("\"mpg\",\"cyl\"\n\"Alpha\",21.5,\n", CARS))
        .containsExactly("Alpha|21.5|null");
  }

  @Test
  void unquotedDelimiterInEveryRowShiftsNoColumn() {
    assertThatThrownBy(() -> read("name,n\na,1,5\nb,2,5\n", NAMES)).hasMessageContaining("3 cells");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "\n\n,\n", "\nname,n\n"})
  void lastLineWithNoDelimiterIsMalformedUnderTwoColumns(String after) throws IOException {
    String file = "name,n\na\nb,2\nExported 2 rows" + after;

    assertThatThrownBy(() -> read(file, NAMES)).hasMessageContainingAll("line 4", "Exported");
    assertThat(read(file, NAMES, "rescuedColumn", "rest"))
        .containsExactly(
            "a|null|null", "b|2|null", "null|null|{\"$malformed\":\"Exported 2 rows\"}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"name,n\na,1\nb", "name,n\na,1\nb\nname,n"})
  void shortRowThatEndsAPartitionIsNoFooter(String partition) throws IOException {
    assertThat(readLines(partition, false, NAMES)).containsExactly("a|1", "b|null");
    assertThat(readLines(partition, true, NAMES)).containsExactly("a|1", "b|null");
  }

  @Test
  void delimiterAtTheEndOfTheHeaderMakesNoFooter() throws IOException {
    assertThat(read("name,\na,\nb\n", "name STRING", "sep", ",")).containsExactly("a", "b");
  }

  @Test
  void enforceSchemaBindsByPosition() throws IOException {
    assertThat(everyWay("n,name\n1,2\n", NAMES, "enforceSchema", "true")).containsExactly("1|2");
    assertThat(read("who,count\na,2\n", NAMES, "enforceSchema", "true")).containsExactly("a|2");
    assertThat(read("n,name\n1,2\n", NAMES, "enforceSchema", "false")).containsExactly("2|1");
  }

  @Test
  void enforceSchemaKeepsTheRowsAboveOneThatHasTheSchemasNames() throws IOException {
    String file = "Title\n\nfrom,to\nx,y\nvalue,key\n";

    assertThat(read(file, "key STRING, value STRING", "enforceSchema", "true"))
        .containsExactly("x|y", "value|key");
  }

  private static List<String> everyWay(String file, String schema, String... options)
      throws IOException {
    List<String> rows = read(file, schema, options);
    assertThat(readLines(file, false, schema, options)).as("as a Dataset").isEqualTo(rows);
    assertThat(readLines(file, true, schema, options)).as("as a stream").isEqualTo(rows);
    return rows;
  }
}
