package dev.jsonsample.internal.spark.filter;

import dev.jsonsample.internal.core.json.decode.Tape;
import org.jspecify.annotations.Nullable;

/**
 * Decides which decoded records become rows, on one thread. A record that it keeps is tested twice,
 * here and by Spark, so it tests only while that pays: not in a task's first records, which spares
 * a small input from compiling the condition, and not while most records pass.
 */
public final class RecordFilter {
  /** How many records are kept at the start, and how many are tested before each review. */
  public static final int ROUND = 512;

  /** How many records are kept untested after a round that dropped too few. */
  private static final int PAUSE = 16 * ROUND;

  private static final int ENOUGH_DROPPED = ROUND / 4;

  private final @Nullable ScanFilter filter;
  private final Tape tape;
  private @Nullable TapePredicate predicate;
  private int untested = ROUND;
  private int tested;
  private int dropped;

  /** With no filter, it keeps every record. */
  public RecordFilter(@Nullable ScanFilter filter, Tape tape) {
    this.filter = filter;
    this.tape = tape;
  }

  /** Whether the record on the tape must become a row. */
  public boolean keeps() {
    if (filter == null) {
      return true;
    }
    if (untested > 0) {
      untested--;
      return true;
    }
    if (predicate == null) {
      predicate = new TapePredicate(filter, tape);
    }
    boolean passes = predicate.test();
    dropped += passes ? 0 : 1;
    if (++tested == ROUND) {
      untested = dropped < ENOUGH_DROPPED ? PAUSE : 0;
      tested = 0;
      dropped = 0;
    }
    return passes;
  }
}
