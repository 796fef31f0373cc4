package dev.jsonsample.internal.core.json.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jsonsample.internal.core.json.decode.Violations.Detail;
import dev.jsonsample.internal.core.json.parse.Cursors;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class DecodingPropertiesTest {
  /** One decoder reads many records, so what it learned from some is tried on others. */
  @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
  void aValueReadsBackHoweverItIsSpelled(@ForAll long seed) {
    RandomValues random = new RandomValues(seed);
    Struct schema = random.struct(3);
    Decoding strict = new Decoding(schema, Detail.FIRST_FAULT);
    Decoding rescuing = new Decoding(schema, Detail.ALL_WITH_EXACT_PATHS);
    for (int i = 0; i < 20; i++) {
      Object value = random.value(schema);
      String json = random.takeJson();
      for (Decoding decoding : List.of(strict, rescuing)) {
        Cursors.pointTo(decoding.in, json);
        decoding.decoder.read();
        assertThat(TapeValues.of(decoding.decoder.tape())).as(json).isEqualTo(value);
      }
      assertThat(strict.violations()).as(json).isEmpty();
      List<Violation> kept = rescuing.decoder.violations();
      assertThat(kept)
          .extracting(Violation::kind)
          .isSubsetOf(ViolationKind.UNKNOWN_KEY, ViolationKind.REPLACED);
      assertThat(RescuedValues.of(kept, rescuing.in.bytes())).as(json).hasSameSizeAs(kept);
    }
  }

  /** The reader tells a cut from damage by this: no token but a number is longer than 12 bytes. */
  @Property(tries = 40, seed = "2", shrinking = ShrinkingMode.OFF)
  void aRecordThatIsCutOffFailsNearTheCut(@ForAll long seed) {
    RandomValues random = new RandomValues(seed);
    Struct schema = random.struct(2);
    Object value = random.value(schema);
    byte[] json = random.takeJson().getBytes(UTF_8);
    Decoding decoding = new Decoding(schema, Detail.FIRST_FAULT);
    for (int cut = 1; cut < json.length; cut += 1 + json.length / 200) {
      int position = failurePosition(decoding, json, cut);
      boolean inNumber = new String(json, position, cut - position, UTF_8).matches("[-+.\\dE]*");
      assertThat(inNumber || cut - position <= 12).as("cut at %d", cut).isTrue();
    }
    decoding.in.pointTo(Arrays.copyOf(json, json.length + JsonCursor.PADDING), 0, json.length);
    decoding.decoder.read();
    assertThat(TapeValues.of(decoding.decoder.tape())).isEqualTo(value);
  }

  private static int failurePosition(Decoding decoding, byte[] json, int cut) {
    byte[] bytes = Arrays.copyOf(json, cut + JsonCursor.PADDING);
    bytes[cut] = 0;
    decoding.in.pointTo(bytes, 0, cut);
    return assertThrows(SyntaxError.class, decoding.decoder::read).position();
  }
}
