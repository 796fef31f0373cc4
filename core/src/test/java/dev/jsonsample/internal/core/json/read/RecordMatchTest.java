package dev.jsonsample.internal.core.json.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jsonsample.internal.core.json.codegen.Generating;
import dev.jsonsample.internal.core.schema.Field;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordMatchTest {
  private static final List<String> MATCHING =
      List.of(
          "'m':{'t':'a'}",
          "'m':{'x':{'t':'b'},'\\u0074':'\\u0061'}",
          "'m' : { 't' : 7 }",
          "'m':{'t':'7'}",
          "'m':{'t':true}",
          "'m':{'t':'{}'}",
          "'m':{'t':'b','t':'a'}",
          "'m':{'t':'b'},'m':{'t':'a'}");

  private static final List<String> OTHER =
      List.of(
          "'m':{'t':'A'}",
          "'m':{'t':7.0}",
          "'m':{'T':'a'}",
          "'m':{'t':null}",
          "'m':{'t':{}}",
          "'m':{'t':['a']}",
          "'m':[{'t':'a'}]",
          "'m':null",
          "'t':'a'",
          "'m':{'t':'a','t':'b'}",
          "'m':{'t':'a'},'m':{}");

  private static Reading only(String json) {
    return Reading.ofN().option("only", json.replace('\'', '"'));
  }

  /** Each kind of decoder meets runs of matches and of others, so both orders of reading run. */
  @ParameterizedTest
  @ValueSource(strings = {"narrow", "wide", "not selected", "pruned", "not text", "ambiguous"})
  void selectsTheSameRecordsWhateverIsDecoded(String decoder) {
    boolean ambiguous = decoder.equals("ambiguous");
    Reading reading = only("{'m.t':['a','7','true','null'" + (ambiguous ? ",'{}']}" : "]}"));
    Field inner = new Field(decoder.equals("pruned") ? "u" : "t", Scalar.STRING);
    reading.column("m", decoder.equals("not text") ? Scalar.STRING : new Struct(List.of(inner)));
    for (int i = 0; i < (decoder.equals("narrow") ? 0 : 10); i++) {
      reading.column("f" + i, Scalar.INT);
    }
    if (decoder.equals("not selected")) {
      reading.select("n");
    }
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    List<String> expected = new ArrayList<>();
    for (int n = 0; n < 4000; n++) {
      boolean matches = random.nextInt(20) < (n / 500 % 2 == 0 ? 19 : 5);
      List<String> members = matches ? MATCHING : OTHER;
      String member = members.get(random.nextInt(members.size()));
      String id = matches ? "'n':" + n : "'n':'no number'";
      text.append(random.nextBoolean() ? "{" + id + "," + member : "{" + member + "," + id);
      text.append("}\n");
      if (matches && (ambiguous || !member.contains("'{}'"))) {
        expected.add("n=" + n);
      }
    }

    long served = Generating.bytesServed();
    assertThat(
            reading.rows(text.toString()).stream()
                .map(row -> row.split(",", 2)[0])
                .collect(Collectors.toList()))
        .isEqualTo(expected);
    assertThat(Generating.bytesServed()).isGreaterThan(served);
  }

  @Test
  void otherKindsAreCheckedForSyntaxAlone() {
    String text = "{'t':'b','n':'x','N':1}\n{'t':'b','n':1,}\n{'t':'a','n':'y'}\n{'t':'a','n':2}";

    assertThatThrownBy(() -> only("{'t':'a'}").rows(text)).hasMessageContaining("expected a key");
    assertThat(only("{'t':'a'}").column("t", Scalar.STRING).dropping().rows(text))
        .containsExactly("n=2, t=a");
    assertThat(only("{'t':'a'}").column("t", Scalar.STRING).rescuing().rows(text))
        .satisfiesExactly(
            row -> assertThat(row).contains("$malformed"),
            row -> assertThat(row).isEqualTo("t=a, bad={'n':'y'}"),
            row -> assertThat(row).isEqualTo("n=2, t=a"));
  }

  @Test
  void aKeyThatTheSchemaLacksIsStillRescued() {
    assertThat(only("{'t':'a'}").rescuing().rows("{'t':'a','n':1}\n{'t':'b','n':2}"))
        .containsExactly("n=1, bad={'t':'a'}");
  }

  @Test
  void selectsBelowARootAndByPosition() {
    Reading keyed = only("{'n':'2'}").option("root", "d.*").column("_key", Scalar.STRING);
    Reading positional =
        new Reading()
            .column("_c0", Scalar.STRING)
            .column("_c1", Scalar.INT)
            .option("only", "{\"_c0\":\"a\"}");

    assertThat(keyed.rows("{'d':{'x':{'n':1},\n'y':{'n':2}}}")).containsExactly("n=2, _key=y");
    assertThat(positional.rows("['b','x']\n['a',1]")).containsExactly("_c0=a, _c1=1");
  }

  @Test
  void refusesAColumnThatTheReaderFills() {
    assertThatThrownBy(() -> only("{'_key':'x'}").option("root", "*").plan())
        .hasMessageContaining("a key of the records themselves");
  }

  @Test
  void anEmptyOptionSelectsEveryRecord() {
    assertThat(only("").rows("{'n':1}\n{'n':2}")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t=a",
        "{}",
        "{'t':[]}",
        "{'t':1}",
        "{'':'a'}",
        "{'t[]':'a'}",
        "{'t':'a','u':'b'}",
        "{'t':'a'}x",
        "{'t':['a'"
      })
  void refusesAnOptionThatIsNoMatch(String option) {
    assertThatThrownBy(() -> only(option).plan())
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("The option `only` must be a path with its values");
  }

  @Test
  void anyTextSurvivesTheOption() {
    RecordMatch match = new RecordMatch("`a.\"b`.c", List.of("", "\"\\\n😀"));
    RecordMatch parsed = RecordMatch.parse(match.toString());

    assertThat(parsed.keys()).containsExactly("a.\"b", "c");
    assertThat(parsed.values()).containsExactly("", "\"\\\n😀");
  }
}
