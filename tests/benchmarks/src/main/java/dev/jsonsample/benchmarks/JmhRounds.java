package dev.jsonsample.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs {@link SingleObjects} in rounds of one fork for each library. JMH alone runs all of one
 * benchmark's forks in a row, so a slow spell of a shared machine would fall on one library.
 */
public final class JmhRounds {
  private static final int ROUNDS = 9;

  /** The first is what the others are compared with. */
  private static final List<String> LIBRARIES = List.of("Jsonsample", "Jackson", "Fastjson2");

  private JmhRounds() {}

  public static void main(String[] args) throws RunnerException {
    for (String operation : List.of("write", "read")) {
      Map<String, List<Double>> nanos = new LinkedHashMap<>();
      for (int round = 0; round < ROUNDS; round++) {
        for (String library : LIBRARIES) {
          nanos
              .computeIfAbsent(operation + library, name -> new ArrayList<>())
              .add(run(operation + library));
        }
      }
      double ours = Comparison.median(nanos.values().iterator().next());
      nanos.forEach(
          (name, forks) ->
              System.out.printf(
                  Locale.ROOT,
                  "%-16s median %5.0f ns, from %5.0f to %5.0f; relative time %.2f%n",
                  name,
                  Comparison.median(forks),
                  Collections.min(forks),
                  Collections.max(forks),
                  Comparison.median(forks) / ours));
    }
  }

  private static double run(String benchmark) throws RunnerException {
    Runner runner =
        new Runner(
            new OptionsBuilder()
                .include(SingleObjects.class.getName() + "." + benchmark)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
    double nanos = runner.runSingle().getPrimaryResult().getScore();
    System.out.printf(Locale.ROOT, "%-16s %5.0f ns%n", benchmark, nanos);
    return nanos;
  }
}
