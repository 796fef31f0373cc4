package dev.jsonsample.samples;

import static dev.jsonsample.testing.LocalSpark.spark;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.TypedReader;
import dev.jsonsample.json.DecoderKind;
import dev.jsonsample.testing.CompiledSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.spark.sql.types.StructType;

/** Each try runs javac and Spark, so there are few, and each sample has many paths instead. */
@Tag("javac")
@PropertyDefaults(tries = 8, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
class RandomSamplesTest {
  private static final int DEPTH = 3;

  private Path sample;
  private int tries;

  @BeforeTry
  void createFile() throws IOException {
    sample = Files.createTempFile("sample", ".json");
  }

  @AfterTry
  void deleteFile() throws IOException {
    Files.delete(sample);
  }

  @Property(seed = "1")
  void theSchemaIsSparksOutsideTheListedDepartures(@ForAll("ordinary") List<String> records)
      throws IOException {
    CompiledSample compiled = CompiledSample.ofJson(Files.write(sample, records));
    assertThat(compiled.schema())
        .isEqualTo(spark().read().json(sample.toString()).schema())
        .isEqualTo(StructType.fromDDL(compiled.ddl()));
  }

  @Property(seed = "2")
  void everySampleReadsBackUnderItsOwnSchema(@ForAll("withDepartures") List<String> records)
      throws Throwable {
    CompiledSample compiled = CompiledSample.ofJson(Files.write(sample, records));
    TypedReader<Object> reader = compiled.call("reader", spark());
    DecoderKind.inTurn(tries++)
        .run(
            decoder ->
                JacksonOracle.assertNothingIsLost(
                    compiled,
                    sample,
                    reader.option("codegen", decoder.option).json(sample.toString())));
  }

  @Provide
  Arbitrary<List<String>> ordinary() {
    return records(Arbitraries.just("null"), List.of("x"));
  }

  @Provide
  Arbitrary<List<String>> withDepartures() {
    return records(
        Arbitraries.of("null", "\"\"", "{}", "9".repeat(39)),
        List.of("", "N", "a.b", "`", "class", "\\u0000\\n*/"));
  }

  private static Arbitrary<List<String>> records(Arbitrary<String> odd, List<String> anyTypeKeys) {
    return object(DEPTH, odd, anyTypeKeys).list().ofMinSize(3).ofMaxSize(8);
  }

  /** Most keys keep to one JSON type, or nearly every path would be a conflict and so a STRING. */
  private static Arbitrary<String> object(
      int depth, Arbitrary<String> odd, List<String> anyTypeKeys) {
    Arbitrary<String> number =
        Arbitraries.of(
            "0",
            "-7",
            "9007199254740993",
            "9223372036854775808",
            "-" + "7".repeat(25),
            "2.0",
            "1e-3");
    Map<String, Arbitrary<String>> values = new TreeMap<>();
    values.put("n", number);
    values.put("ns", array(number));
    values.put("b", Arbitraries.of("true", "false"));
    values.put("T", Arbitraries.of("\"12\"", "\"2031-05-06\"", "\"\\u00e9\\\"😀\""));
    if (depth > 1) {
      Arbitrary<String> inner = object(depth - 1, odd, anyTypeKeys);
      values.put("o", inner);
      values.put("os", array(inner));
      values.put("oss", array(array(inner)));
    }
    Arbitrary<String> anything = Arbitraries.oneOf(List.copyOf(values.values()));
    anyTypeKeys.forEach(key -> values.put(key, anything));
    List<Arbitrary<? extends String>> members =
        values.entrySet().stream()
            .map(
                entry ->
                    Arbitraries.oneOf(entry.getValue(), entry.getValue(), entry.getValue(), odd)
                        .map(value -> "\"" + entry.getKey() + "\":" + value))
            .collect(toList());
    return Arbitraries.<String>oneOf(members)
        .list()
        .ofMinSize(1)
        .ofMaxSize(values.size() - 1)
        .uniqueElements(member -> member.substring(0, member.indexOf("\":")))
        .map(chosen -> joined("{", chosen.stream(), "}"));
  }

  private static Arbitrary<String> array(Arbitrary<String> element) {
    return element
        .injectNull(0.1)
        .list()
        .ofMaxSize(2)
        .map(elements -> joined("[", elements.stream().map(String::valueOf), "]"));
  }

  private static String joined(String open, Stream<String> parts, String close) {
    return parts.collect(joining(",", open, close));
  }
}
