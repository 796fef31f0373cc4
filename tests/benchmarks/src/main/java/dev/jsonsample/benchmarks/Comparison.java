package dev.jsonsample.benchmarks;

import java.util.ArrayList;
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

  /** Checks the answers, warms every contender alike, and then times them in rotation. */
  static Comparison measure(String title, List<Contender> contenders, int warmSeconds, int runs)
      throws Exception {
    List<String> disagreements = disagreements(contenders);
    List<List<Double>> seconds = new ArrayList<>();
    for (Contender contender : contenders) {
      seconds.add(new ArrayList<>(warm(contender, warmSeconds)));
    }
    // Rotation spreads a slow spell of the machine over all contenders.
    for (int run = 0; run < runs; run++) {
      for (int i = 0; i < contenders.size(); i++) {
        if (seconds.get(i).size() == run) {
          seconds.get(i).add(time(contenders.get(i)));
        }
      }
    }
    List<Timing> timings = new ArrayList<>();
    for (int i = 0; i < contenders.size(); i++) {
      Contender contender = contenders.get(i);
      timings.add(new Timing(contender.name(), contender.megabytes(), median(seconds.get(i))));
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

  /**
   * The JIT compiler needs time rather than runs, so a short query is repeated. If one run takes
   * all that time, then so did finding the answer with the same reader. That run was warm already,
   * and its time is returned.
   */
  static List<Double> warm(Contender contender, int seconds) throws Exception {
    double first = time(contender);
    for (double spent = first; spent < seconds; ) {
      spent += Contender.time(contender.seconds()::call);
    }
    return first < seconds ? List.of() : List.of(first);
  }

  private static double time(Contender contender) throws Exception {
    System.gc(); // So that no contender pays for the garbage of the one before.
    return contender.seconds().call();
  }

  static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
