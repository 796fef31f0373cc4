package dev.jsonsample.internal.core.json.decode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.jsonsample.internal.core.json.codegen.Generating;
import dev.jsonsample.internal.core.json.decode.Violations.Detail;
import dev.jsonsample.internal.core.json.parse.Cursors;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.function.Executable;

class DecodingPropertiesTest {
  private static final List<String> TOKENS =
      List.of("", " ", ",", "{", "}", "[", "]", "\"", "\\", "0", "-", ".5", "e1", "null", "A");

  /** One decoder reads many records, so what it learned from some is tried on others. */
  @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
  void aValueReadsBackHoweverItIsSpelled(@ForAll long seed) {
    RandomValues random = new RandomValues(seed);
    Struct schema = random.struct(3);
    Decoding strict = new Decoding(schema, Detail.FIRST_FAULT);
    Decoding rescuing = new Decoding(schema, Detail.ALL_WITH_EXACT_PATHS);
    Generating generated = null;
    for (int i = 0; i < 20; i++) {
      Object value = random.value(schema);
      String json = random.takeJson();
      for (Decoding decoding : List.of(strict, rescuing)) {
        Cursors.pointTo(decoding.in, json);
        decoding.decoder.read();
        assertThat(TapeValues.of(decoding.decoder.tape())).as(json).isEqualTo(value);
      }
      generated = i == 0 ? new Generating(strict.decoder, List.of(json)) : generated;
      Cursors.pointTo(strict.in, json);
      generated.read();
      assertThat(TapeValues.of(strict.decoder.tape())).as(json).isEqualTo(value);
      assertThat(strict.violations()).as(json).isEmpty();
      List<Violation> kept = rescuing.decoder.violations();
      assertThat(kept)
          .extracting(Violation::kind)
          .isSubsetOf(ViolationKind.UNKNOWN_KEY, ViolationKind.REPLACED);
      assertThat(RescuedValues.of(kept, rescuing.in.bytes())).as(json).hasSameSizeAs(kept);
    }
  }

  /** The sample has half of the records. Their mutants have bad values, bad keys and bad syntax. */
  @Property(tries = 40, seed = "3", shrinking = ShrinkingMode.OFF)
  void aGeneratedDecoderGivesWhatTheGeneralOneGives(@ForAll long seed) {
    Random random = new Random(seed);
    RandomValues values = new RandomValues(seed);
    Struct data = values.struct(3);
    Struct schema =
        rewrite(
            data, fields -> fields.map(f -> f.with(FieldRule.REQUIRED, random.nextInt(9) == 0)));
    Struct pruned = rewrite(schema, fields -> fields.filter(field -> random.nextInt(3) > 0));
    Detail detail = random.nextInt(4) == 0 ? Detail.ALL_WITH_EXACT_PATHS : Detail.FIRST_FAULT;
    List<Field> fields = (random.nextBoolean() ? schema : pruned).fields();
    Decoding general = new Decoding(schema, settings -> settings.fields(fields).detail(detail));
    Decoding other = new Decoding(schema, settings -> settings.fields(fields).detail(detail));
    List<String> records = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      values.value(data);
      records.add(values.takeJson());
    }
    Generating generated = new Generating(other.decoder, records.subList(0, 6));
    for (int i = 0; i < 200; i++) {
      String record = records.get(i % records.size());
      String json = i < records.size() ? record : mutate(record, random);
      assertThat(other.outcome(json, generated::read))
          .as(json)
          .isEqualTo(general.outcome(json, general.decoder::read));
    }
  }

  private static Struct rewrite(Struct struct, UnaryOperator<Stream<Field>> change) {
    return (Struct)
        struct.rewriteStructs((path, fields) -> change.apply(fields.stream()).collect(toList()));
  }

  /** Replaces a few characters with a token, or with another part of the record. */
  private static String mutate(String json, Random random) {
    int from = 1 + random.nextInt(json.length() - 1);
    int to = Math.min(json.length(), from + random.nextInt(3));
    int other = random.nextInt(json.length());
    String part =
        random.nextBoolean()
            ? TOKENS.get(random.nextInt(TOKENS.size()))
            : json.substring(other, Math.min(json.length(), other + random.nextInt(40)));
    return json.substring(0, from) + part + json.substring(to);
  }

  /** The reader tells a cut from damage by this: no token but a number is longer than 12 bytes. */
  @Property(tries = 40, seed = "2", shrinking = ShrinkingMode.OFF)
  void aRecordThatIsCutOffFailsNearTheCut(@ForAll long seed) {
    RandomValues random = new RandomValues(seed);
    Struct schema = random.struct(2);
    Object value = random.value(schema);
    byte[] json = random.takeJson().getBytes(UTF_8);
    Decoding decoding = new Decoding(schema, Detail.FIRST_FAULT);
    String text = new String(json, UTF_8);
    Generating generated = new Generating(decoding.decoder, List.of(text));
    for (int cut = 1; cut < json.length; cut += 1 + json.length / 200) {
      int position = failurePosition(decoding, json, cut, decoding.decoder::read);
      assertThat(failurePosition(decoding, json, cut, generated::read)).isEqualTo(position);
      boolean inNumber = new String(json, position, cut - position, UTF_8).matches("[-+.\\dE]*");
      assertThat(inNumber || cut - position <= 12).as("cut at %d", cut).isTrue();
    }
    decoding.in.pointTo(Arrays.copyOf(json, json.length + JsonCursor.PADDING), 0, json.length);
    decoding.decoder.read();
    assertThat(TapeValues.of(decoding.decoder.tape())).isEqualTo(value);
  }

  private static int failurePosition(Decoding decoding, byte[] json, int cut, Executable read) {
    byte[] bytes = Arrays.copyOf(json, cut + JsonCursor.PADDING);
    bytes[cut] = 0;
    decoding.in.pointTo(bytes, 0, cut);
    return assertThrows(SyntaxError.class, read).position();
  }
}
