package dev.jsonsample.internal.core.json.decode;

import static dev.jsonsample.internal.core.json.decode.Decoding.field;
import static dev.jsonsample.internal.core.json.decode.Decoding.struct;
import static dev.jsonsample.internal.core.schema.Scalar.DOUBLE;
import static dev.jsonsample.internal.core.schema.Scalar.INT;
import static dev.jsonsample.internal.core.schema.Scalar.STRING;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.decode.Violations.Detail;
import dev.jsonsample.internal.core.json.parse.Cursors;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Decimal;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.FieldRules;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScalarDecodingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "BOOLEAN   | true                        | true",
        "TINYINT   | -128                        | -128",
        "SMALLINT  | 3.0                         | 3",
        "INT       | -1e2                        | -100",
        "BIGINT    | -9223372036854775808        | -9223372036854775808",
        "BIGINT    | 999999999999999             | 999999999999999",
        "FLOAT     | 0.1                         | 0.1",
        "FLOAT     | -Infinity                   | -Infinity",
        "DOUBLE    | -0.0                        | -0.0",
        "DOUBLE    | NaN                         | NaN",
        "DOUBLE    | Infinity                    | Infinity",
        "DOUBLE    | '-Infinity'                 | -Infinity",
        "STRING    | 'a\\u00e9\\/'               | aé/",
        "STRING    | 1.10                        | 1.10",
        "STRING    | [ 1e2 , {} ]                | [ 1e2 , {} ]",
        "STRING    | NaN                         | NaN",
        "STRING    | [-Infinity]                 | [-Infinity]",
        "BINARY    | 'AQL/'                      | [1, 2, -1]",
        "DATE      | '1969-12-31'                | 1969-12-31",
        "TIMESTAMP | '2024-03-01T10:00:00+02:00' | 2024-03-01T08:00:00Z",
        "TIMESTAMP | 86400                       | 1970-01-02T00:00:00Z"
      })
  void readsWhatFits(Scalar type, String json, String value) {
    Decoding read =
        new Decoding(struct(field("v", type)), Detail.FIRST_FAULT).read("{'v':" + json + "}");
    assertThat(read.violations()).isEmpty();
    assertThat(read.values()).isEqualTo("{v=" + value + "}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "BOOLEAN   | 1",
        "TINYINT   | 128",
        "INT       | 1.5",
        "INT       | '1'",
        "BIGINT    | 9223372036854775808",
        "BIGINT    | NaN",
        "DOUBLE    | '1.5'",
        "DOUBLE    | 'INF'",
        "DOUBLE    | [1]",
        "BINARY    | 'A'",
        "DATE      | '2024-02-30'",
        "TIMESTAMP | Infinity",
        "VOID      | {}"
      })
  void reportsAMisfitWithItsTextAndReadsOn(Scalar type, String json) {
    Decoding read =
        new Decoding(struct(field("v", type), field("n", INT)), Detail.FIRST_FAULT)
            .read("{'v': " + json + " ,'n':1}");
    assertThat(read.violations()).containsExactly("MISFIT v " + json);
    assertThat(read.values()).isEqualTo("{n=1}");
  }

  @Test
  void readsDecimalsOnEitherSideOfOneWord() {
    Struct schema = struct(field("n", new Decimal(18, 2)), field("w", new Decimal(38, 2)));
    Decoding decoding = new Decoding(schema, Detail.ALL_WITH_EXACT_PATHS);
    assertThat(decoding.read("{'n':'-1.5','w':-1e35}").values())
        .isEqualTo("{n=-1.50, w=-1" + "0".repeat(35) + ".00}");
    assertThat(decoding.read("{'n':0.001,'w':NaN}").violations())
        .containsExactly("MISFIT n 0.001", "MISFIT w NaN");
  }

  @Test
  void leavesBareNonFiniteNumbersToSparksParserWhereItIsFollowed() {
    Decoding decoding = new Decoding(struct(field("v", DOUBLE)), Detail.FIRST_FAULT);
    assertThat(decoding.read("{'v':NaN}").in.sparkMayDiffer()).isTrue();
    assertThat(decoding.read("{'other':NaN}").in.sparkMayDiffer()).isTrue();
    assertThat(decoding.read("{'v':'NaN'}").in.sparkMayDiffer()).isFalse();
  }

  @Test
  void aStringOfScalarsOnlyRefusesObjectsAndArrays() {
    Field strings = field("v", new ArrayOf(STRING)).with(FieldRule.SCALARS_ONLY, true);
    Decoding read =
        new Decoding(struct(strings), Detail.ALL_WITH_EXACT_PATHS).read("{'v':['a',1,true,{},[]]}");
    assertThat(read.values()).isEqualTo("{v=[a, 1, true, null, null]}");
    assertThat(read.violations()).containsExactly("MISFIT v[3] {}", "MISFIT v[4] []");
  }

  @Test
  void checksSingleValuesByTheSameRules() {
    JsonCursor in = Cursors.over("7 '8' '' null 'x' 1.5 {'a':[]} 9");
    ScalarCheck check = new ScalarCheck(in, INT, FieldRules.NONE.with(FieldRule.QUOTED, true));
    assertThat(Stream.generate(check::check).limit(8).map(String::valueOf).collect(joining(" ")))
        .isEqualTo("FITS FITS NULL NULL MISFIT MISFIT MISFIT FITS");
    assertThat(check.expected()).isEqualTo("INT");
  }
}
