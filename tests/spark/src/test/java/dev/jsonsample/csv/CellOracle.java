package dev.jsonsample.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.csv.CsvOptions;
import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.value.TemporalFormat;
import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Checks the shortcut for one type of cell against the JDK's parser of that type. */
final class CellOracle {
  static final ZoneId ZONE = ZoneId.of("Europe/Berlin");

  private static final List<CellOracle> ALL =
      List.of(
          new CellOracle(
              Scalar.DOUBLE, "", text -> Double.doubleToLongBits(Double.parseDouble(text))),
          new CellOracle(
              Scalar.FLOAT,
              "",
              text -> Integer.toUnsignedLong(Float.floatToIntBits(Float.parseFloat(text)))),
          new CellOracle(Scalar.BIGINT, "", text -> new BigDecimal(text).longValueExact()),
          ofTime(""),
          ofTime("d.M.yy"),
          ofTime("yyyyMMddHHmmssSSSZ"),
          ofTime("MMM d yyyy h:mm:ss.SSS aXXX"));

  private final CellReader reader;
  private final ToLongFunction<String> jdk;

  private CellOracle(Type type, String pattern, ToLongFunction<String> jdk) {
    CsvOptions options =
        new CsvOptions(Map.of("timestampFormat", pattern, "timeZone", ZONE.getId()));
    this.reader = CellReader.of(new Field("x", type), options);
    this.jdk = jdk;
  }

  private static CellOracle ofTime(String pattern) {
    TemporalFormat formatter = TemporalFormat.ofOption(Scalar.TIMESTAMP, pattern);
    return new CellOracle(Scalar.TIMESTAMP, pattern, text -> formatter.parse(text, ZONE));
  }

  /** Tries every type on each cell of the text, whatever its column. */
  static void checkEachCellOf(String text) {
    for (String cell : text.split("[,;\t\r\n\"]+", -1)) {
      byte[] utf8 = cell.getBytes(UTF_8);
      byte[] padded = Arrays.copyOf(utf8, utf8.length + Row.PADDING);
      for (CellOracle type : ALL) {
        long word =
            cell.isEmpty() ? CellReader.NO_WORD : type.reader.readWord(padded, 0, utf8.length);
        if (word != CellReader.NO_WORD) {
          assertThat(word).as("%s as %s", cell, type.reader).isEqualTo(type.jdk.applyAsLong(cell));
        }
      }
    }
  }
}
