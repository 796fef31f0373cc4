package dev.jsonsample.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;

class DefaultReadTest {
  @Property(tries = 150, seed = "3", shrinking = ShrinkingMode.OFF)
  void readsWhatJacksonReadsAndRefusesTheRest(@ForAll long seed) throws Throwable {
    DecoderKind.GENERAL.run(kind -> compareWithJackson(seed, kind));
  }

  @Test
  void generatedCodeReadsWhatJacksonReadsAndRefusesTheRest() throws Throwable {
    DecoderKind.runGenerated(22, seed -> compareWithJackson(seed, DecoderKind.GENERATED));
  }

  private static void compareWithJackson(long seed, DecoderKind kind) throws IOException {
    RandomJson json = new RandomJson(new Random(seed), 0.04);
    StructType schema = json.schema();
    JacksonOracle oracle = new JacksonOracle(schema, kind);
    for (int i = 0; i < 100; i++) {
      byte[] record = json.record(schema).substring(1).getBytes(UTF_8);
      oracle.check(ParserFuzzer.asObject(json.chance(0.4) ? json.damage(record) : record));
    }
  }

  @Test
  void keepsTheOriginalTextOfOtherValuesInAString() {
    assertThat(new Scan("v STRING").json("{'v':1.10}\n{'v':[ 1e2 , {} ]}\n{'v':-0}\n{'v':true}"))
        .containsExactly("{'v':'1.10'}", "{'v':'[ 1e2 , {} ]'}", "{'v':'-0'}", "{'v':'true'}");
  }

  @Test
  void takesTheLastValueOfARepeatedKey() {
    assertThat(
            new Scan("a INT, m MAP<STRING,INT>")
                .json("{'a':1,'a':null}\n{'a':null,'a':2,'m':{'k':1,'j':null,'k':3,'j':4}}"))
        .containsExactly("{'a':null,'m':null}", "{'a':2,'m':{'k':3,'j':4}}");
  }

  @Test
  void rescuesReplacedValuesKeysInAnotherCaseAndNonFiniteNumbers() {
    Scan scan = new Scan("a BIGINT, r STRING").option("rescuedColumn", "r");
    assertThat(scan.json("{'a':'x','a':1}\n{'A':2}\n{'a':NaN}"))
        .map(row -> row.replace("\\", ""))
        .containsExactly(
            "{'a':1,'r':'{'a':'x'}'}", "{'a':null,'r':'{'A':2}'}", "{'a':null,'r':'{'a':'NaN'}'}");
  }

  @Test
  void refusesAKeyInAnotherCaseUnlessSparkIsFollowed() {
    String lines = "{'userId':1}\n{'UserId':2}";
    assertThatThrownBy(() -> new Scan("userId INT").json(lines))
        .hasMessageContainingAll("userId", "UserId");
    assertThat(new Scan("userId INT").option("mode", "FAILFAST").json(lines))
        .containsExactly("{'userId':1}", "{'userId':null}");
  }

  @Test
  void treatsTheCorruptRecordColumnAsAnOrdinaryKey() {
    assertThat(new Scan("_corrupt_record INT").json("{'_corrupt_record':7}"))
        .containsExactly("{'_corrupt_record':7}");
  }
}
