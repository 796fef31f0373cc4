package dev.jsonsample.internal.core.csv;

import static dev.jsonsample.internal.core.csv.Tables.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.jsonsample.internal.core.read.ReadException;
import java.io.IOException;
import java.util.Base64;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadRowsTest {
  private static final String STOCK = "part STRING!, count BIGINT, net mass DOUBLE";
  private static final String HEADER = "part,count,net mass\n";

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("part,amount,net mass\n", "line 1|\"count\"|\"amount\""),
        arguments(HEADER + "\"a\nb\",1,2\nnut,many,2\n", "line 4|\"count\"|BIGINT|many|nullValues"),
        arguments(HEADER + "nut,007,2\n", "line 2|\"count\"|007|STRING"),
        arguments(HEADER + "nut,1,2,extra\n", "line 2|4 cells|extra|net mass"),
        arguments(HEADER + "nut,1,2\nEnd of list\n", "line 3|End of list"),
        arguments(HEADER + ",1,2\n", "line 2|\"part\"|required"),
        arguments(HEADER + "\"nut,1,2\n", "line 2|never closed"),
        arguments(HEADER + "Öse,1,2\n", "line 2|UTF-8|`encoding`"),
        arguments(HEADER + "a,1,2.5\nb,1,\"2,5\"\n", "line 3|net mass|numberStyle"),
        arguments("part|count|net mass\na|1|2,5\nb|1|1,234\n", "line 3|1,234|numberStyle"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void strictReadNamesFilePlaceAndCause(String text, String words) {
    assertThatThrownBy(() -> read(text.getBytes(ISO_8859_1), STOCK))
        .isInstanceOf(ReadException.class)
        .hasMessageContaining("data.csv")
        .hasMessageContainingAll(words.split("\\|"));
  }

  @Test
  void rescuingKeepsBytesThatAreNoText() throws IOException {
    String row = "\"Ö\r\nse\",1,2";
    byte[] file = (HEADER + row).getBytes(ISO_8859_1);
    String base64 = Base64.getEncoder().encodeToString(row.getBytes(ISO_8859_1));

    assertThat(read(file, STOCK, "rescuedColumn", "rest"))
        .singleElement()
        .asString()
        .endsWith(",\"$base64\":\"" + base64 + "\"}");
  }

  @Test
  void badBytesNeverReachAColumn() throws IOException {
    byte[] file = (HEADER + "a\u00ffb,1,2").getBytes(ISO_8859_1);

    assertThat(read(file, STOCK, "mode", "PERMISSIVE"))
        .containsExactly("a\uFFFDb|1|2.0|a\uFFFDb,1,2");
    assertThat(read(file, STOCK, "rescuedColumn", "rest", "encoding", "Shift_JIS"))
        .containsExactly("null|null|null|{\"$malformed\":\"a\uFFFDb,1,2\"}");
  }
}
