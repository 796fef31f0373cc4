package dev.jsonsample.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jsonsample.internal.core.json.codegen.AdaptiveDecoder;
import dev.jsonsample.internal.spark.row.UnsafeRowSink;
import java.util.List;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** The code that decodes records and writes rows in a test. */
public enum DecoderKind {
  GENERAL("false"),
  GENERATED("true");

  /** The value of the option {@code codegen} that chooses it. */
  public final String option;

  DecoderKind(String option) {
    this.option = option;
  }

  /** The kind for this round of a random test: they take turns. */
  public static DecoderKind inTurn(int round) {
    return round % 2 == 0 ? GENERAL : GENERATED;
  }

  /** Runs a test that chooses this kind, and asserts that it was the one that ran. */
  public void run(ThrowingConsumer<DecoderKind> test) throws Throwable {
    if (this == GENERATED) {
      runGenerated(1, seed -> test.accept(this));
      return;
    }
    List<Long> before = bytesServed();
    test.accept(this);
    assertThat(bytesServed()).isEqualTo(before);
  }

  /**
   * Runs a test with each of so many seeds. Generated code must decode and write for most of them;
   * a few give only bad records.
   */
  static void runGenerated(int seeds, ThrowingConsumer<Long> test) throws Throwable {
    int served = 0;
    for (long seed = 0; seed < seeds; seed++) {
      List<Long> before = bytesServed();
      test.accept(seed);
      List<Long> after = bytesServed();
      served += after.get(0) > before.get(0) && after.get(1) > before.get(1) ? 1 : 0;
    }
    assertThat(served).as("runs of generated code").isGreaterThan(seeds * 3 / 4);
  }

  private static List<Long> bytesServed() {
    return List.of(
        AdaptiveDecoder.CACHE.bytesServed().sum(), UnsafeRowSink.CACHE.bytesServed().sum());
  }
}
