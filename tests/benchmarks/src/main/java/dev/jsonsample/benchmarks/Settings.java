package dev.jsonsample.benchmarks;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/**
 * The options of one run.
 *
 * @param input a JSON Lines file; made-up events if absent
 * @param megabytes the least size to read, up to which a smaller input is repeated
 * @param field the dotted path whose distinct values are counted
 * @param only the scenarios to run, separated by commas; all of them by default
 * @param runs how often each reader is timed, after it has been warmed
 */
record Settings(
    Optional<Path> input, long megabytes, Optional<String> field, List<Scenario> only, int runs) {

  static Settings from(Properties options) {
    return new Settings(
        optional(options, "input").map(Path::of),
        positive(options, "megabytes"),
        optional(options, "field"),
        optional(options, "only")
            .map(names -> Arrays.stream(names.split(",")).map(Scenario::named).toList())
            .orElse(List.of(Scenario.values())),
        positive(options, "runs"));
  }

  private static Optional<String> optional(Properties options, String name) {
    return Optional.of(options.getProperty(name, "")).filter(value -> !value.isEmpty());
  }

  private static int positive(Properties options, String name) {
    return optional(options, name)
        .filter(value -> value.matches("[1-9][0-9]{0,8}"))
        .map(Integer::valueOf)
        .orElseThrow(() -> new IllegalArgumentException(name + " must be a positive integer"));
  }
}
