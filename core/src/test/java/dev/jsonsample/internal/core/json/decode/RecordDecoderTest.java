package dev.jsonsample.internal.core.json.decode;

import static dev.jsonsample.internal.core.json.decode.Decoding.field;
import static dev.jsonsample.internal.core.json.decode.Decoding.required;
import static dev.jsonsample.internal.core.json.decode.Decoding.struct;
import static dev.jsonsample.internal.core.schema.Scalar.BIGINT;
import static dev.jsonsample.internal.core.schema.Scalar.BOOLEAN;
import static dev.jsonsample.internal.core.schema.Scalar.DOUBLE;
import static dev.jsonsample.internal.core.schema.Scalar.INT;
import static dev.jsonsample.internal.core.schema.Scalar.STRING;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.decode.Violations.Detail;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.schema.ArrayOf;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.MapOf;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordDecoderTest {
  private static final Struct ORDER =
      struct(
          required("id", BIGINT),
          field("items", new ArrayOf(struct(required("n", INT)))),
          field("tags", new MapOf(BOOLEAN)));
  private static final String BAD_ORDER =
      "{'x':[1],'items':[{'n':1},{'n':null,'y':2},3],'tags':{'a b':0}}";

  @Test
  void reportsEachViolationAtItsExactPath() {
    Decoding read = new Decoding(ORDER, Detail.ALL_WITH_EXACT_PATHS).read(BAD_ORDER);
    assertThat(read.values()).isEqualTo("{items=[{n=1}, {}, null], tags={a b=null}}");
    assertThat(read.violations())
        .containsExactly(
            "UNKNOWN_KEY x [1]",
            "MISSING items[1].n null",
            "UNKNOWN_KEY items[1].y 2",
            "MISFIT items[2] 3",
            "MISFIT tags.`a b` 0",
            "MISSING id");
    assertThat(read.rescued())
        .isEqualTo("x=[1] items[1].n=null items[1].y=2 items[2]=3 tags.`a b`=0 id=null");
  }

  @Test
  void reportsLessWhenAskedForLess() {
    assertThat(new Decoding(ORDER, Detail.FIRST_FAULT).read(BAD_ORDER).violations())
        .containsExactly("MISSING items[1].n null");
    assertThat(new Decoding(ORDER, Detail.ALL).read(BAD_ORDER).decoder.violations())
        .extracting(violation -> violation.path() + violation.exactPath())
        .containsExactly("x", "items[].n", "items[].y", "items[]", "tags[]", "id");
  }

  @Test
  void rescuesNonFiniteNumbersAsStandardJson() {
    Decoding read =
        new Decoding(ORDER, Detail.ALL_WITH_EXACT_PATHS)
            .read("{'id':NaN,'x':[-Infinity,'NaN \\' NaN\\\\',{'Infinity':Infinity}]}");
    assertThat(read.rescued())
        .isEqualTo("id='NaN' x=['-Infinity','NaN \\' NaN\\\\',{'Infinity':'Infinity'}]");
  }

  @Test
  void tellsAnAbsentKeyFromANull() {
    RecordDecoder decoder = new Decoding(ORDER, Detail.ALL).read("{'id':1,'tags':null}").decoder;
    assertThat(IntStream.range(0, 3).filter(decoder::isAbsent)).containsExactly(1);
    assertThat(decoder.fieldsMet()).map(FieldPath::toString).containsOnly("id", "tags");
  }

  @Test
  void fillsUnkeyedFieldsWithGivenTextAndFromNoKey() {
    Struct schema = struct(required("_key", STRING), field("n", INT), field("_rescued", STRING));
    Decoding read =
        new Decoding(schema, settings -> settings.unkeyed("_key").unkeyed("_rescued"))
            .read("{'_key':'k','_KEY':1,'n':12}");
    assertThat(read.violations()).isEmpty();
    assertThat(read.values()).isEqualTo("{n=12}");

    read.decoder.setText(0, Spans.inInput(2, 6));
    read.decoder.setText(2, "é".getBytes(UTF_8));
    assertThat(read.values()).isEqualTo("{_key=_key, n=12, _rescued=é}");

    read.decoder.readNothing();
    assertThat(read.values()).isEqualTo("{}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "[1,'a',2.5]   | {_c0=1, _c1=a, _c2=2.5} | ~~",
        "[ 1 , null ]  | {_c0=1}                 | ~~",
        "[]            | {}                      | _c0=null",
        "['x',[2],3,4] | {_c1=[2], _c2=3.0}      | _c0='x' _c3=4",
        "{'_c0':1}     | {_c0=1}                 | ~~"
      })
  void readsAnArrayByPosition(String json, String values, String rescued) {
    Struct schema = struct(required("_c0", BIGINT), field("_c1", STRING), field("_c2", DOUBLE));
    Decoding read = new Decoding(schema, Detail.ALL_WITH_EXACT_PATHS).read(json);
    assertThat(read.values()).isEqualTo(values);
    assertThat(read.rescued()).isEqualTo(rescued);
  }

  @Test
  void keepsPositionsWhenColumnsArePruned() {
    Struct schema = struct(field("_c0", INT), field("_c10001", INT), field("_rescued", STRING));
    Decoding read =
        new Decoding(
                schema,
                settings -> settings.unkeyed("_rescued").fields(List.of(field("_c10001", INT))))
            .read("[" + "'x',".repeat(10_001) + "7,8]");
    assertThat(read.values()).isEqualTo("{_c10001=7}");
    assertThat(read.violations()).isEmpty();
    assertThat(read.decoder.isPositional()).isTrue();
    assertThat(new Decoding(ORDER, Detail.ALL).decoder.isPositional()).isFalse();
  }

  @Test
  void readsOnWhenThereAreTooManyKeysToLearn() {
    Decoding decoding = new Decoding(struct(field("n", INT)), Detail.FIRST_FAULT);
    for (int i = 0; i < 10_000; i++) {
      decoding.readGenerally("{'u" + i % 300 + "':{'v" + i + "':{'w':[" + i + "]}},'n':" + i + "}");
      assertThat(decoding.values()).isEqualTo("{n=" + i + "}");
    }
  }
}
