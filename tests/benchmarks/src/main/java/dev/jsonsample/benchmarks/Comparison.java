package dev.jsonsample.benchmarks;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The measured outcome of one scenario.
 *
 * @param timings one for each contender; the first is what the others are compared with
 * @param disagreements a sentence for each fact on which two contenders differ
 */
record Comparison(String title, List<Timing> timings, List<String> disagreements) {
  private static final double MEGABYTES_PER_WARM_SECOND = 100;

  /** A contender's median time. */
  record Timing(String name, double megabytes, double seconds) {
    double megabytesPerSecond() {
      return megabytes / seconds;
    }
  }

  /** Checks the answers, warms every contender alike, then times them in rotation. */
  static Comparison measure(String title, List<Contender> contenders, int runs) throws Exception {
    List<String> disagreements = disagreements(contenders);
    for (Contender contender : contenders) {
      warm(contender);
    }

    // Rotation spreads a slow spell of the machine over all contenders.
    double[][] seconds = new double[contenders.size()][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < contenders.size(); i++) {
        seconds[i][run] = time(contenders.get(i));
      }
    }

    List<Timing> timings = new ArrayList<>();
    for (int i = 0; i < contenders.size(); i++) {
      Contender contender = contenders.get(i);
      double megabytes = Files.size(contender.input()) / 1e6;
      timings.add(new Timing(contender.name(), megabytes, median(seconds[i])));
    }
    return new Comparison(title, timings, disagreements);
  }

  /** How many times as long as the first contender this one took. */
  double relativeTime(Timing timing) {
    return timing.seconds() / timings.get(0).seconds();
  }

  private static List<String> disagreements(List<Contender> contenders) throws Exception {
    Map<String, Long> agreed = new HashMap<>();
    List<String> disagreements = new ArrayList<>();
    for (Contender contender : contenders) {
      for (Map.Entry<String, Long> fact : contender.answer().call().entrySet()) {
        Long earlier = agreed.putIfAbsent(fact.getKey(), fact.getValue());
        if (earlier != null && !earlier.equals(fact.getValue())) {
          disagreements.add(
              "%s finds %d, not %d, for %s"
                  .formatted(contender.name(), fact.getValue(), earlier, fact.getKey()));
        }
      }
    }
    return disagreements;
  }

  /** The JIT compiler needs time rather than runs, so a short query is repeated more often. */
  private static void warm(Contender contender) throws Exception {
    double megabytes = Files.size(contender.input()) / 1e6;
    double seconds = 0;
    do {
      seconds += time(contender);
    } while (seconds < megabytes / MEGABYTES_PER_WARM_SECOND);
  }

  private static double time(Contender contender) throws Exception {
    // So that no contender pays for the garbage of the one before.
    System.gc();
    long start = System.nanoTime();
    contender.work().run();
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }
}
