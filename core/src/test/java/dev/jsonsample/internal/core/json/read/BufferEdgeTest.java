package dev.jsonsample.internal.core.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.codegen.Generating;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Scalar;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BufferEdgeTest {
  /** The reader reads ahead, so only the end of a long record can meet the edge. */
  private static final String HEAD = "{'pad':'" + "p".repeat(10_000) + "'";

  private static final String TAIL =
      " , 's' : 'a\\n\\u00e9\\ud83d\\ude00é€😀','l':-1234567890123456,'b':false,'u':[null,{'v':true}],"
          + "'d':12345678901234567890.12345e-10,'t':'2024-03-01T10:00:00Z','m':{'k':[1, null]},"
          + "'a_key_that_is_longer_than_two_words':1.50";

  private final Reading reading =
      new Reading()
          .column("s", Scalar.STRING)
          .column("l", Scalar.BIGINT)
          .column("d", Scalar.DOUBLE)
          .column("b", Scalar.BOOLEAN)
          .column("t", Scalar.TIMESTAMP)
          .column("m", new MapOf(new ArrayOf(Scalar.INT)))
          .column("a_key_that_is_longer_than_two_words", Scalar.STRING)
          .column("note", Scalar.STRING);

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '^',
      value = {
        "false, columnNameOfCorruptRecord, note, ^^, ^}\r\n{}^",
        "false, mode, PERMISSIVE, ^^, ^}\r\n{}^",
        "false, rescuedColumn, note, ^^, ^} oops, 12345\n{}^",
        "true, rescuedColumn, note, ^[\n^, ^},\n1234567890123456789012, {}]^",
        "true, rescuedColumn, note, ^[\n  ^, ^,'x':'5' disk' /* } */,\n  {} // a\n, {}]^",
        "true, mode, DROPMALFORMED, ^[\n  ^, ^,,},\n  {},\n  {}]^",
        "true, root, r, ^{'r':[^, ^},{}], 'more': 1234567890123456789012}^"
      })
  void aRecordReadsTheSameWhereverTheBufferEnds(
      String multiLine, String option, String value, String before, String after)
      throws IOException {
    reading.option("multiLine", multiLine).option(option, value);
    String text = before + HEAD + TAIL + after;
    List<String> expected = reading.rows(text);
    assertThat(expected).hasSizeGreaterThan(1);

    int edge = Reading.open(new InputWindow(1), new byte[1 << 20]).limit();
    // Rescuing decodes values as any read does, so there the edge starts where the damage does.
    int first = HEAD.length() + (option.equals("rescuedColumn") ? TAIL.length() : 0);
    for (int inBuffer = first; inBuffer <= text.getBytes(UTF_8).length; inBuffer++) {
      assertThat(reading.rows(" ".repeat(edge - inBuffer - 1) + "\n" + text))
          .as("with %d bytes before the edge", inBuffer)
          .isEqualTo(expected);
    }
  }

  @Test
  void aGeneratedDecoderReadsTheSameWhereverTheBufferEnds() throws IOException {
    String text = HEAD + TAIL + "}\n";
    List<String> expected = reading.rows(text + "{}");
    reading.generating().rows(text.repeat(Generating.WHOLE_SAMPLE)); // Caches the class.

    int edge = Reading.open(new InputWindow(1), new byte[1 << 20]).limit();
    for (int inBuffer = HEAD.length(); inBuffer <= text.getBytes(UTF_8).length; inBuffer++) {
      long served = Generating.bytesServed();
      assertThat(reading.rows(" ".repeat(edge - inBuffer - 1) + "\n" + text + "{}"))
          .as("with %d bytes before the edge", inBuffer)
          .isEqualTo(expected);
      assertThat(Generating.bytesServed() - served).isGreaterThan(HEAD.length());
    }
  }
}
