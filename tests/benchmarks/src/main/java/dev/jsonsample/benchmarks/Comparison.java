package dev.jsonsample.benchmarks;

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

  /** A contender's median time. */
  record Timing(String name, double megabytes, double seconds) {
    double megabytesPerSecond() {
      return megabytes / seconds;
    }
  }

  /** Warms every contender alike, checking its answer, and then times them in rotation. */
  static Comparison measure(String title, List<Contender> contenders, int warmSeconds, int runs)
      throws Exception {
    Map<String, Long> agreed = new HashMap<>();
    List<String> disagreements = new ArrayList<>();
    for (Contender contender : contenders) {
      for (Map.Entry<String, Long> fact : warm(contender, warmSeconds).entrySet()) {
        Long earlier = agreed.putIfAbsent(fact.getKey(), fact.getValue());
        if (earlier != null && !earlier.equals(fact.getValue())) {
          disagreements.add(
              "%s finds %d, not %d, for %s"
                  .formatted(contender.name(), fact.getValue(), earlier, fact.getKey()));
        }
      }
    }
    // Rotation spreads a slow spell of the machine over all contenders.
    double[][] seconds = new double[contenders.size()][runs];
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < contenders.size(); i++) {
        System.gc(); // So that no contender pays for the garbage of the one before.
        seconds[i][run] = contenders.get(i).seconds().call();
      }
    }

    List<Timing> timings = new ArrayList<>();
    for (int i = 0; i < contenders.size(); i++) {
      Contender contender = contenders.get(i);
      timings.add(new Timing(contender.name(), contender.megabytes(), median(seconds[i])));
    }
    return new Comparison(title, timings, disagreements);
  }

  /** How many times as long as the first contender this one took. */
  double relativeTime(Timing timing) {
    return timing.seconds() / timings.get(0).seconds();
  }

  /**
   * Returns the contender's answer. Finding it runs the same reader over the same input, so it
   * counts as warming. The JIT compiler needs time rather than runs, so a short query is repeated.
   */
  static Map<String, Long> warm(Contender contender, int seconds) throws Exception {
    long end = System.nanoTime() + seconds * 1_000_000_000L;
    Map<String, Long> answer = contender.answer().call();
    while (System.nanoTime() < end) {
      contender.seconds().call();
    }
    return answer;
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }
}
