package dev.jsonsample.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The options of one run.
 *
 * @param inputs JSON Lines or CSV files; made-up events if there are none
 * @param megabytes the least size to read, up to which a smaller input is repeated
 * @param field the dotted path that the queries of one field use
 * @param only the scenarios to run
 * @param without what the names of the readers to leave out contain
 * @param warm for how many seconds each reader is warmed
 * @param runs how often each reader is timed after that
 */
record Settings(
    List<Path> inputs,
    long megabytes,
    Optional<String> field,
    List<Scenario> only,
    Optional<Pattern> without,
    int warm,
    int runs) {

  static Settings from(Properties options) {
    List<Scenario> only = list(options, "only").map(Scenario::named).toList();
    return new Settings(
        list(options, "input").map(Path::of).toList(),
        number(options, "megabytes", 1),
        optional(options, "field"),
        only.isEmpty() ? List.of(Scenario.values()) : only,
        optional(options, "without").map(Pattern::compile),
        number(options, "warm", 0),
        number(options, "runs", 1));
  }

  /** The contenders that are not left out. The first stays, as the others are compared with it. */
  List<Contender> chosen(List<Contender> all) {
    Predicate<String> isLeftOut = without.map(Pattern::asPredicate).orElse(name -> false);
    return Stream.concat(
            all.stream().limit(1),
            all.stream().skip(1).filter(each -> !isLeftOut.test(each.name())))
        .toList();
  }

  private static Optional<String> optional(Properties options, String name) {
    return Optional.of(options.getProperty(name, "")).filter(value -> !value.isEmpty());
  }

  private static Stream<String> list(Properties options, String name) {
    return optional(options, name).stream().flatMap(Pattern.compile(",")::splitAsStream);
  }

  private static int number(Properties options, String name, int least) {
    return optional(options, name)
        .filter(value -> value.matches("[0-9]{1,9}"))
        .map(Integer::valueOf)
        .filter(value -> value >= least)
        .orElseThrow(
            () -> new IllegalArgumentException(name + " must be an integer of at least " + least));
  }
}
