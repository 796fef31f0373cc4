package dev.jsonsample.internal.core.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.csv.cell.CellReader;
import dev.jsonsample.internal.core.csv.cell.NumberReader;
import dev.jsonsample.internal.core.csv.text.Row;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "DOUBLE  | 1,234.5 | 1,234,567.25        | 1234567.25",
        "DOUBLE  | 1.234,5 | 1.234.567,25        | 1234567.25",
        "DOUBLE  | 1.234,5 | 1\u202f234,5        | 1234.5",
        "DOUBLE  | 1,234.5 | 1'234.5             | 1234.5",
        "DOUBLE  | 1,234.5 | 1.234               | 1.234",
        "DOUBLE  | 1.234,5 | 1.234               | 1234.0",
        "DOUBLE  | 1.234,5 | -1,5E+02            | -150.0",
        "DOUBLE  | 1,234.5 | \u2212.5            | -0.5",
        "DOUBLE  | 1,234.5 | -INF                | -Infinity",
        "DOUBLE  | 1,234.5 | 1,5                 |",
        "DOUBLE  | 1,234.5 | 0,123               |",
        "DOUBLE  | 1,234.5 | 1,234 567           |",
        "DOUBLE  | 1.234,5 | 1.5                 |",
        "DOUBLE  | 1,234.5 | 1e999               |",
        "DOUBLE  | 1,234.5 | 1d                  |",
        "DOUBLE  | 1,234.5 | 0x10                |",
        "DOUBLE  | 1,234.5 | -                   |",
        "DOUBLE  | 1,234.5 | (4.5)               |",
        "DOUBLE  | 1,234.5 | -0                  | -0.0",
        "DOUBLE  | 1,234.5 | 5.                  |",
        "DOUBLE  | 1,234.5 | 310E45              | 3.1E47",
        "FLOAT   | 1,234.5 | 1e39                |",
        "BIGINT  | 1,234.5 | \" 16,000 \"        | 16000",
        "BIGINT  | 1,234.5 | +12                 | 12",
        "BIGINT  | 1,234.5 | 12.00               | 12",
        "BIGINT  | 1,234.5 | 12.000              |",
        "BIGINT  | 1,234.5 | 12.5                |",
        "BIGINT  | 1,234.5 | 1.0E+15             |",
        "BIGINT  | 1,234.5 | 007                 |",
        "BIGINT  | 1,234.5 | +4930123456         |",
        "BIGINT  | 1,234.5 | \uff11\uff12        |",
        "BIGINT  | 1,234.5 | 9223372036854775808 |",
        "INT     | 1,234.5 | 007                 | 7",
        "INT     | 1,234.5 | 2147483648          |",
        "TINYINT | 1,234.5 | 128                 |",
        "BOOLEAN | 1,234.5 | TRUE                | true",
        "BOOLEAN | 1,234.5 | yes                 |",
        "DATE    | 1,234.5 | 1970-01-03          | 2",
        "DATE    | 1,234.5 | 01/03/1970          |",
      })
  void readsOrRefuses(Scalar type, String style, String cell, String expected) {
    Object value = reader(type, style).read(cell);

    assertThat(value == null ? null : value.toString()).isEqualTo(expected);
  }

  @Test
  void decimalsRefuseWhatTheyCannotHoldExactly() {
    CellReader reader = reader(new Decimal(5, 2), "1.234,5");

    assertThat(reader.read("1,050")).isEqualTo(new BigDecimal("1.05"));
    assertThat(reader.read("1,005")).isNull();
    assertThat(reader.read("1.000")).isNull();
    assertThat(reader.read("1e999999999")).isNull();
    assertThat(reader.read("1e99999999999")).isNull();
  }

  @Test
  void doublesAreCorrectlyRounded() {
    CellReader reader = reader(Scalar.DOUBLE, "1,234.5");
    Random random = new Random(754);
    for (int i = 0; i < 20_000; i++) {
      long digits = random.nextLong() >> random.nextInt(64);
      String text = BigDecimal.valueOf(digits, random.nextInt(20)).toString();

      assertThat(reader.read(text)).as(text).isEqualTo(Double.valueOf(text));
    }
  }

  @Test
  void decimalsAreThoseOfTheJdk() {
    Random random = new Random(38);
    for (int i = 0; i < 5_000; i++) {
      Decimal type = new Decimal(12 + random.nextInt(27), random.nextInt(12));
      BigDecimal value =
          new BigDecimal(new BigInteger(random.nextInt(130), random), random.nextInt(12));
      value = random.nextBoolean() ? value : value.negate();
      BigDecimal scaled = value.setScale(type.scale(), RoundingMode.DOWN);
      boolean fits = scaled.compareTo(value) == 0 && scaled.precision() <= type.precision();

      assertThat(reader(type, "1,234.5").read(value.toString())).isEqualTo(fits ? scaled : null);
    }
  }

  @Test
  void theShortcutGivesTheSameValueOrNone() {
    Random random = new Random(15);
    List<Type> types =
        List.of(
            Scalar.TINYINT,
            Scalar.SMALLINT,
            Scalar.INT,
            Scalar.BIGINT,
            Scalar.FLOAT,
            Scalar.DOUBLE,
            new Decimal(4, 4),
            new Decimal(9, 2),
            new Decimal(38, 6));
    for (Type type : types) {
      NumberReader point = (NumberReader) reader(type, "1,234.5");
      for (CellReader reader : List.of(point, reader(type, "1.234,5"), point.inOtherStyle("|"))) {
        int words = 0;
        for (int i = 0; i < 8000; i++) {
          String text = likeANumber(random);
          byte[] padded =
              (text + ",.e7".charAt(i % 4) + "77\n".repeat(Row.PADDING)).getBytes(UTF_8);
          long word = reader.readWord(padded, 0, text.length());
          if (word != CellReader.NO_WORD) {
            Object value = reader.read(text);
            assertThat(value).as("%s as %s", text, reader).isNotNull();
            assertThat(word)
                .as("%s as %s", text, reader)
                .isEqualTo(
                    value instanceof BigDecimal
                        ? ((BigDecimal) value).unscaledValue().longValueExact()
                        : CellReader.wordOf(value));
            words++;
          }
        }
        assertThat(words).as("%s", reader).isGreaterThan(30);
      }
    }
  }

  private static String likeANumber(Random random) {
    StringBuilder text = new StringBuilder(random.nextInt(3) == 0 ? "-" : "");
    for (int i = random.nextInt(1 + random.nextInt(21)); i >= 0; i--) {
      text.append("001234567890".charAt(random.nextInt(12)));
    }
    for (int i = random.nextInt(5) / 2; i > 0; i--) {
      text.insert(random.nextInt(text.length() + 1), "...,,,e+- :/".charAt(random.nextInt(12)));
    }
    return text.toString();
  }

  private static CellReader reader(Type type, String style) {
    return CellReader.of(new Field("x", type), new CsvOptions(Map.of("numberStyle", style)));
  }
}
