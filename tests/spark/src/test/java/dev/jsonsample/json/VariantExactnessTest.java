package dev.jsonsample.json;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.testing.OnSpark4;
import dev.jsonsample.testing.SharedData;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.DataType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Our VARIANT is Spark's, byte for byte. */
@OnSpark4
class VariantExactnessTest {
  /** Where UTF-8 and UTF-16 sort differently, and either side of the eight bytes of a word. */
  private static final List<String> KEY_PARTS =
      List.of("", "a", "B", "é", "\\u0000", "\\ud7ff", "\\ue000", "\\uffff", "😀", "prefix_");

  private final Random random = new Random(1);

  @Test
  void randomValues() {
    RandomJson json = new RandomJson(random, 0);
    assertEqualsParseJson(Stream.generate(json::anyValue).limit(3000));
  }

  @Test
  void numbersAtTheEdgeOfEachForm() {
    List<String> numbers = new ArrayList<>(List.of("0", "1e0", "1E+2", "1e400", "1e-400", "0.1e1"));
    for (int bits : new int[] {7, 15, 31, 63, 64, 127}) {
      for (int step = -1; step <= 1; step++) {
        numbers.add(BigInteger.TWO.pow(bits).add(BigInteger.valueOf(step)).toString());
      }
    }
    for (int whole = 0; whole <= 40; whole++) {
      for (String start :
          whole == 0 ? List.of("0") : List.of("1" + "0".repeat(whole - 1), "9".repeat(whole))) {
        numbers.add(start);
        for (int scale = 1; scale <= 40; scale++) {
          numbers.add(start + "." + "0".repeat(scale));
          numbers.add(start + "." + "0".repeat(scale - 1) + "7");
          numbers.add(start + "." + "9".repeat(scale));
        }
      }
    }
    assertEqualsParseJson(numbers.stream().flatMap(number -> Stream.of(number, "-" + number)));
  }

  @Test
  void sizesAtTheEdgeOfEachWidth() {
    List<String> values = new ArrayList<>();
    for (int edge : new int[] {64, 256, 65_536}) {
      for (int size = edge - 7; size <= edge + 1; size++) {
        String text = "\"" + "x".repeat(size) + "\"";
        values.addAll(List.of(text, "[" + text + "]", "{\"a\":" + text + "}"));
        values.add(object(size / 100 + 1, "k".repeat(Math.min(size, 96))));
      }
      for (int count = edge - 1; count <= edge + 1; count++) {
        values.add("[" + "null,".repeat(count - 1) + "{}]");
        values.add("[" + object(count, "") + ",{\"0\":1},{\"new\":2}]");
      }
    }
    values.add("[\"" + "x".repeat(1 << 24) + "\",1]");
    values.add("{\"a\":[".repeat(200) + "]}".repeat(200));
    assertEqualsParseJson(values.stream());
  }

  private static String object(int size, String prefix) {
    return IntStream.range(0, size)
        .mapToObj(i -> "\"" + prefix + i + "\":0")
        .collect(joining(",", "{", "}"));
  }

  @Test
  void keysThatRepeatAndAreHardToSort() {
    assertEqualsParseJson(Stream.generate(() -> oddObject(3)).limit(500));
  }

  private String oddObject(int depth) {
    List<String> members = new ArrayList<>();
    for (int n = random.nextInt(depth == 3 ? 50 : 4); n > 0; n--) {
      String key =
          random
              .ints(random.nextInt(4), 0, KEY_PARTS.size())
              .mapToObj(KEY_PARTS::get)
              .collect(joining());
      String value = depth > 0 && random.nextInt(4) == 0 ? oddObject(depth - 1) : "" + n * n * n;
      members.add("\"" + key + "\":" + value);
    }
    return "{" + String.join(",", members) + "}";
  }

  @Test
  void publicEvents() throws IOException {
    Path events = SharedData.resolve("bench/gharchive-2021.jsonl");
    assertEqualsParseJson(Files.readAllLines(events).stream().limit(500));
  }

  private static void assertEqualsParseJson(Stream<String> values) {
    List<String> texts = values.collect(toList());
    SparkSession spark = spark().newSession();
    spark.conf().set("spark.sql.variant.allowDuplicateKeys", true);
    List<Object> expected =
        spark
            .createDataset(texts, Encoders.STRING())
            .selectExpr("parse_json(value)")
            .collectAsList()
            .stream()
            .map(row -> row.get(0))
            .collect(toList());
    String lines = texts.stream().map(text -> "{\"v\":" + text + "}\n").collect(joining());

    List<UnsafeRow> rows = new Scan("v VARIANT").ours(Scan.fileOf(lines.getBytes(UTF_8)));

    assertThat(rows).hasSameSizeAs(texts);
    DataType variant = DataType.fromDDL("VARIANT");
    for (int i = 0; i < texts.size(); i++) {
      assertThat(rows.get(i).get(0, variant)).as("%.300s", texts.get(i)).isEqualTo(expected.get(i));
    }
  }

  /** Whole rows, so that the layout counts too. Some values are odd or malformed. */
  @ParameterizedTest
  @CsvSource({"PERMISSIVE, GENERAL", "DROPMALFORMED, GENERAL", "PERMISSIVE, GENERATED"})
  void underAModeTheRowsAreSparks(String mode, DecoderKind decoder) throws Throwable {
    RandomJson json = new RandomJson(random, 0.02);
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < 1000; i++) {
      Object[] values = Stream.generate(json::anyValue).limit(5).toArray();
      lines.append(
          String.format("{\"v\":%s,\"a\":[%s,%s],\"m\":{\"k\":%s},\"s\":{\"v\":%s}}\n", values));
    }
    Scan scan =
        new Scan(
                "v VARIANT, a ARRAY<VARIANT>, m MAP<STRING, VARIANT>, s STRUCT<v: VARIANT, w: VARIANT>")
            .option("mode", mode)
            .option("codegen", decoder.option);
    Path file = Scan.fileOf(lines.toString().getBytes(UTF_8));

    decoder.run(
        kind -> assertThat(scan.ours(file)).hasSizeGreaterThan(500).isEqualTo(scan.sparks(file)));
  }
}
