package dev.jsonsample.internal.core.drift;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Records like {@link #SAMPLE}, in which any path may have an odd value or a new key. */
final class RandomRecords {
  static final String SAMPLE =
      "{'id':1,'kg':0.5,'note':'x','to':{'floor':1},'scans':[{'depot':1}]}";

  /** Most of them could be taken for part of a path. */
  private static final List<String> KEYS =
      List.of("extra", "ID", "a.b", "x[0]", "`", "", "ü\\'\\n");

  /**
   * No integer is beyond a DECIMAL. It would fit a DOUBLE, and yet make a STRING of it in a sample.
   */
  private static final List<String> SCALARS =
      List.of(
          "null",
          "true",
          "7",
          "9007199254740993",
          "0.25",
          "NaN",
          "9".repeat(19),
          "9".repeat(25),
          "''",
          "'text'");

  private final Random random;

  RandomRecords(int seed) {
    this.random = new Random(seed);
  }

  String[] lines(int count) {
    return Stream.generate(this::record).limit(count).toArray(String[]::new);
  }

  private String record() {
    return object(
        "'id':" + orOdd("1"),
        "'kg':" + orOdd("2.5"),
        "'note':" + orOdd("'y'"),
        "'to':" + orOdd(object("'floor':" + orOdd("3"))),
        "'scans':" + orOdd("[" + orOdd(object("'depot':" + orOdd("4"))) + "]"));
  }

  private String object(String... members) {
    Stream<String> extra = random.nextInt(4) == 0 ? Stream.of(member(2)) : Stream.of();
    return Stream.concat(Stream.of(members).filter(member -> random.nextInt(8) > 0), extra)
        .collect(joining(",", "{", "}"));
  }

  private String orOdd(String fitting) {
    return random.nextInt(12) == 0 ? any(2) : fitting;
  }

  private String member(int levels) {
    return "'" + KEYS.get(random.nextInt(KEYS.size())) + "':" + any(levels);
  }

  private String any(int levels) {
    if (levels == 0 || random.nextInt(3) > 0) {
      return SCALARS.get(random.nextInt(SCALARS.size()));
    }
    return random.nextBoolean()
        ? Stream.generate(() -> any(levels - 1))
            .limit(random.nextInt(3))
            .collect(joining(",", "[", "]"))
        : "{" + (random.nextInt(4) == 0 ? "" : member(levels - 1)) + "}";
  }
}
