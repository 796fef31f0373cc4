package dev.jsonsample.internal.core.json.decode;

import static dev.jsonsample.internal.core.json.decode.Decoding.field;
import static dev.jsonsample.internal.core.json.decode.Decoding.required;
import static dev.jsonsample.internal.core.json.decode.Decoding.struct;
import static dev.jsonsample.internal.core.schema.Scalar.BIGINT;
import static dev.jsonsample.internal.core.schema.Scalar.INT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.decode.Violations.Detail;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyCaseTest {
  private static final Field USER_ID = field("userId", BIGINT);
  private static final Struct SCHEMA =
      struct(
          USER_ID,
          field("q", INT),
          field("Q", INT),
          field("größe", INT),
          field("items", new ArrayOf(struct(required("n", INT)))),
          field("m", new MapOf(INT)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "{'UserId':5}                | KEY_CASE userId 5     | UserId",
        "{'q':1,'\\u0055SERID':'x'}  | KEY_CASE userId 'x'   | USERID",
        "{'GRÖßE':null}              | KEY_CASE `größe` null | GRÖßE",
        "{'items':[{'n':1},{'N':2}]} | KEY_CASE items[1].n 2 | N",
        "{'Items':[]}                | KEY_CASE items []     | Items"
      })
  void aFieldsKeyInAnotherCaseDoesNotFit(String json, String fault, String key) {
    Decoding read = new Decoding(SCHEMA, Detail.FIRST_FAULT).read(json);
    assertThat(read.violations()).containsExactly(fault);
    assertThat(read.decoder.violations().get(0).key()).isEqualTo(key);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'UserId':5,'userId':1}",
        "{'userId':null,'USERID':5}",
        "{'Q':1}",
        "{'user_id':1}",
        "{'m':{'UserId':1}}",
        "{'other':{'UserId':1}}"
      })
  void otherKeysAreNoFault(String json) {
    assertThat(new Decoding(SCHEMA, Detail.FIRST_FAULT).read(json).violations()).isEmpty();
  }

  @Test
  void onlyFieldsThatAreReadCountAndPrunedOnesAreNoVariants() {
    Struct schema = struct(USER_ID, field("s", struct(field("q", INT), field("Q", INT))));
    List<Field> pruned = List.of(field("s", struct(field("q", INT))));
    Decoding read =
        new Decoding(schema, settings -> settings.fields(pruned)).read("{'UserId':1,'s':{'Q':2}}");
    assertThat(read.violations()).isEmpty();
  }

  @Test
  void isFoundAmongMoreKeysThanCanBeLearned() {
    String many = IntStream.range(0, 300).mapToObj(i -> "'k" + i + "':1,").collect(joining());
    Decoding decoding = new Decoding(SCHEMA, Detail.FIRST_FAULT);
    assertThat(decoding.read("{" + many + "'USERID':5,'z':1}").violations())
        .containsExactly("KEY_CASE userId 5");
    assertThat(decoding.read("{" + many + "'z':1}").violations()).isEmpty();
  }

  @Test
  void aRecordThatWasCutOffLeavesNothingBehind() {
    Decoding decoding = new Decoding(SCHEMA, Detail.FIRST_FAULT);
    assertThatThrownBy(() -> decoding.read("{'UserId':5,")).isInstanceOf(SyntaxError.class);
    assertThat(decoding.read("{'q':1,'q':2}").violations()).isEmpty();
  }

  @Test
  void rescuingKeepsTheValueOnceUnderTheRecordsKey() {
    assertThat(new Decoding(SCHEMA, Detail.ALL_WITH_EXACT_PATHS).read("{'UserId':5}").rescued())
        .isEqualTo("UserId=5");
  }

  @Test
  void canBeTurnedOff() {
    assertThat(
            new Decoding(SCHEMA, settings -> settings.checkKeyCase(false))
                .read("{'UserId':5}")
                .violations())
        .isEmpty();
  }
}
