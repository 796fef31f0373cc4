package dev.jsonsample.internal.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random data, whose values are so short that a made-up one would often be among them. */
class RandomSampleTest {
  private static final int RECORDS = 40;

  private static final List<Function<Random, String>> NUMBERS =
      List.of(
          random -> "" + random.nextInt(10),
          random -> "" + (random.nextInt(200) - 100),
          random -> random.nextInt(10) + "." + random.nextInt(10),
          random -> random.nextInt(10) + "e" + random.nextInt(10),
          random -> "" + random.nextLong(),
          random -> "92233720368547758" + (10 + random.nextInt(90)),
          random -> "1" + "0".repeat(19 + random.nextInt(25)),
          random -> "" + (1_700_000_000 + random.nextInt(1000)),
          random -> "" + random.nextBoolean());

  private static final List<Function<Random, String>> TEXTS =
      List.of(
          random -> "" + (char) ('a' + random.nextInt(26)),
          random -> "00" + random.nextInt(10),
          random -> "2024-03-1" + random.nextInt(10),
          random -> "2024-03-01T10:00:0" + random.nextInt(10),
          random -> "2024-03-01 10:00:00.12" + random.nextInt(10) + "+02:00",
          random -> "1" + random.nextInt(10) + "/03/2024",
          random -> String.format(Locale.ROOT, "%d,%03d", random.nextInt(99), random.nextInt(999)),
          random -> random.nextInt(10) + "," + random.nextInt(10),
          random -> "1.234," + random.nextInt(10),
          random -> "$" + random.nextInt(10),
          random -> List.of("", "N/A", "-", "NaN", "Zürich", "東京", " 1 ").get(random.nextInt(7)));

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("jsonsample.seeds", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void json(int seed) throws IOException {
    Random random = new Random(seed);
    Function<Random, String> record = object(random, 0);
    check("in.jsonl", join(RECORDS, "\n", i -> record.apply(random)), seed);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void csv(int seed) throws IOException {
    Random random = new Random(seed);
    List<Function<Random, String>> columns =
        IntStream.range(0, 4)
            .mapToObj(i -> mix(random, unused -> scalar(random)))
            .collect(toList());
    String rows =
        join(RECORDS, "\n", row -> join(4, ";", column -> columns.get(column).apply(random)));
    check("in.csv", "one;two;three;four\n" + rows, seed);
  }

  private void check(String name, String data, int seed) throws IOException {
    Path file = Files.writeString(folder.resolve(name), data);
    SamplePromises.assertKept(
        file, folder, seed % 2 == 0 ? List.of() : List.of("--infer-temporal"));
  }

  /** Each of these methods draws a shape, and returns what draws values of that shape. */
  private static Function<Random, String> object(Random shape, int depth) {
    List<Function<Random, String>> fields =
        IntStream.range(0, 1 + shape.nextInt(5))
            .mapToObj(i -> mix(shape, unused -> value(shape, depth + 1)))
            .collect(toList());
    return random ->
        IntStream.range(0, fields.size())
            .filter(i -> random.nextInt(5) > 0)
            .mapToObj(i -> "\"key_" + i + "\":" + fields.get(i).apply(random))
            .collect(joining(",", "{", "}"));
  }

  private static Function<Random, String> value(Random shape, int depth) {
    switch (shape.nextInt(depth < 4 ? 9 : 5)) {
      case 0:
        String empty = List.of("null", "[]", "{}").get(shape.nextInt(3));
        return random -> empty;
      case 5:
      case 6:
        return object(shape, depth);
      case 7:
        Function<Random, String> element = mix(shape, unused -> value(shape, depth + 1));
        return random -> "[" + join(random.nextInt(3), ",", i -> element.apply(random)) + "]";
      default:
        return scalar(shape);
    }
  }

  private static Function<Random, String> scalar(Random shape) {
    return shape.nextBoolean()
        ? NUMBERS.get(shape.nextInt(NUMBERS.size()))
        : TEXTS.get(shape.nextInt(TEXTS.size())).andThen(text -> '"' + text + '"');
  }

  /** Mostly one shape, and else up to three. */
  private static Function<Random, String> mix(
      Random shape, IntFunction<Function<Random, String>> one) {
    List<Function<Random, String>> shapes =
        IntStream.range(0, Math.max(1, shape.nextInt(4))).mapToObj(one).collect(toList());
    return random -> shapes.get(random.nextInt(shapes.size())).apply(random);
  }

  private static String join(int count, String separator, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(separator));
  }
}
