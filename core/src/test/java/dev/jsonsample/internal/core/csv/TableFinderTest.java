package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.jsonsample.internal.core.csv.table.HeaderNames;
import dev.jsonsample.internal.core.csv.table.TableReader;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TableFinderTest {
  private static final String CLEAN = "part,bay,count\nbolt,A,12\nnut,B,7\n";

  static Stream<String> savedForms() {
    return Stream.of(
        CLEAN,
        CLEAN.replace(',', ';'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace(',', '|'),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n"),
        CLEAN.replaceAll("\\w+", "\"$0\""),
        CLEAN.trim(),
        "\uFEFF" + CLEAN,
        "\n \n" + CLEAN.replace("12\n", "12\n,,\n   \n\"\",\"\",\n") + ",,\n\n",
        "sep=;\n" + CLEAN.replace(',', ';'),
        "sep=^\r\n" + CLEAN.replace(',', '^'),
        "Inventory\n" + CLEAN,
        "Inventory,,\n,,\n" + CLEAN,
        ",Inventory,\n" + CLEAN,
        "Inventory, May\n" + CLEAN,
        "Inventory, May, north hall\n\n" + CLEAN,
        "Inventory, May\n" + CLEAN.replace(',', ';'),
        "\"Inventory\" of the north hall\n" + CLEAN,
        "Site,North\nDay,2031-05-06\nBy,Night shift\nRun,4\n" + CLEAN,
        "Site,North,\nDay,2031-05-06,\n,,\n" + CLEAN,
        "# made by: scanner, v2, night\n# 19\" racks\n" + CLEAN,
        "What,,How many\n" + CLEAN,
        "```csv\n" + CLEAN + "```\n",
        CLEAN.replace("nut", "part,bay,count\nnut"));
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void findsTheCleanTableWithOrWithoutItsNames(String file) throws IOException {
    for (BothPaths.Opener opener :
        List.<BothPaths.Opener>of(
            () -> Tables.open(file), () -> Tables.open(file, "count", "part", "bay"))) {
      assertThat(opener.open().table().names()).containsExactly("part", "bay", "count");
      assertThat(Tables.rows(opener))
          .containsExactly(List.of("bolt", "A", "12"), List.of("nut", "B", "7"));
    }
  }

  static Stream<Arguments> headers() {
    return Stream.of(
        arguments("a,b\n", "a|b", 0),
        arguments(",rate\n0,1.5\n1,2.5\n", "_c0|rate", 2),
        arguments(",town\nx,Ulm\ny,Jena\n", "_c0|town", 2),
        arguments("a,,\n1,2,3\n4,5,6\n", "a|_c1|_c2", 2),
        arguments("a,,c\nx,y,z\nu,v,w\n", "a|_c1|c", 2),
        arguments("a,a,a_2,A,a\n1,2,3,4,5\n", "a|a_3|a_2|A|a_4", 1),
        arguments("_c1,,x\n1,2,3\n", "_c1|_c1_2|x", 1),
        arguments("a,b,c\n1,2\n3,4\n5,6\n", "a|b|c", 3),
        arguments("a,b\n1,2,\n3,4,\n", "a|b", 2),
        arguments("a,b\nx,y,\nu,v,\n", "a|b", 2),
        arguments("a,b\n1,2,3\n4,5,6\n", "_c0|a|b", 2),
        arguments("a,b\nr1,x,y\nr2,z,w\n", "_c0|a|b", 2),
        arguments("Towns\na\tb\nr1\tx\ty\nr2\tz\tw\n", "_c0|a|b", 2),
        arguments("Towns, May\na,b,c\nx,y,z\n", "a|b|c", 1),
        arguments("Site,North\n\na,b,c\nx,y,z\n", "a|b|c", 1),
        arguments("Site,North\nBy,Ann\na,b,c\nx,y,z\nu,v,w\n", "a|b|c", 2),
        arguments("Day,2031-05-06\na,b,c\nx,y,z\n", "a|b|c", 1),
        arguments("a,b\n1,2,3\n4,5\n", "a|b", 2),
        arguments("a,b\n1,2,3\n", "a|b", 1),
        arguments("\"a\",\"b\"\n\"1\",2,3\n", "_c0|a|b", 1),
        arguments("\"x\"\n\"1\",5\n\"2\",7\n", "_c0|x", 2),
        arguments("\"a\";\"b\"\n\"u\";\"v\";\"w\"\n\"x\";\"y\";\"z\"\n", "_c0|a|b", 2),
        arguments("\"Towns\"\n\"name\",\"land\"\n\"Ulm\",\"BW\"\n", "name|land", 1),
        arguments("a,b\n\nx,1\ny,2\n", "a|b", 2),
        arguments("a,b\n,kg\nx,1\n", "a|b", 2),
        arguments("Harvest,,\nland,2030,2031\nx,1,2\n", "land|2030|2031", 1),
        arguments("Harvest\nland,1,2\nx,1,2\n", "land|1|2", 1),
        arguments("Towns\nname,land\nUlm,BW\n", "name|land", 1),
        arguments("Exported,2031-05-06\n\nname,n\nUlm,1\n", "name|n", 1),
        arguments("# x,y\n1,2\n3,4\n", "# x|y", 2),
        arguments("#,name\n1,Ulm\n", "#|name", 1),
        arguments("a;b\n1,5;2,5\n3,5;4,5\n", "a|b", 2),
        arguments("price\n1,5\n2,25\n", "price", 2),
        arguments("note\nfine\nwet, cold\ndry\n", "note", 3),
        arguments("note\n\"wet, cold\"\n\"dry; warm\"\n", "note", 2),
        arguments("note\n" + "fine\n".repeat(300) + "a, b; c\n", "note", 301));
  }

  @ParameterizedTest
  @MethodSource("headers")
  void takesNoDataForAHeader(String file, String names, int rows) throws IOException {
    TableReader reader = Tables.open(file);

    assertThat(String.join("|", reader.table().names())).isEqualTo(names);
    assertThat(Tables.rows(() -> Tables.open(file))).hasSize(rows);
  }

  @Test
  void tieNamesTheDelimiterUnlessTheColumnsAreKnown() throws IOException {
    String file = "item;price, net\ntea;1,5\n";

    assertThatThrownBy(() -> Tables.open(file)).hasMessageContaining("`delimiter`");
    assertThat(Tables.rows(() -> Tables.open(file, "item", "price, net")))
        .containsExactly(List.of("tea", "1,5"));
  }

  @Test
  void withoutAHeaderTheFirstRowIsData() throws IOException {
    BothPaths.Opener opener =
        () -> Tables.open("x;;1\ny;b;2\n".getBytes(UTF_8), Map.of("header", "false"));

    assertThat(opener.open().table().names()).containsExactly("_c0", "_c1", "_c2");
    assertThat(Tables.rows(opener)).hasSize(2);
  }

  @Test
  void fileInAnotherEncodingNamesTheOption() {
    for (byte[] file :
        List.of(
            CLEAN.getBytes(UTF_16), CLEAN.getBytes(UTF_16LE), "é,b\n1,2".getBytes(ISO_8859_1))) {
      assertThatThrownBy(() -> Tables.open(file, Map.of())).hasMessageContaining("`encoding`");
    }
    assertThatThrownBy(
            () -> Tables.open(("\uFEFF" + CLEAN).getBytes(UTF_8), Map.of("encoding", "latin1")))
        .hasMessageContaining("`encoding`");
  }

  @Test
  void caseAndSpacingCountOnlyWhereTheyTellColumnsApart() {
    assertThat(
            HeaderNames.match(
                List.of("t", "T", "Unit Price", "Gr\u00f6\u00dfe", "gone"),
                List.of("unit\u00a0 PRICE", "T", "t", "GRO\u0308SSE")))
        .containsExactly(2, 1, 0, 3, HeaderNames.ABSENT);
  }
}
