package dev.jsonsample.internal.core.read;

/**
 * Counts what became of the records of a read. Its fields are plain, since a reader adds to them
 * for every record. For one thread.
 */
public final class ReadCounts {
  /** Every record, whatever became of it. A stretch of damage counts as one. */
  public long read;

  /** Those of a kind that {@code only} does not select. */
  public long passedOver;

  public long dropped;
  public long rescued;

  /** The bad records that gave a row in a checked or a permissive read. */
  public long withProblems;

  /** Counts the fate of a bad record, which is already counted as read, in a tolerant mode. */
  public void addBad(Mode mode) {
    if (mode == Mode.DROPMALFORMED) {
      dropped++;
    } else if (mode == Mode.RESCUE) {
      rescued++;
    } else {
      withProblems++;
    }
  }

  public void setTo(ReadCounts other) {
    read = other.read;
    passedOver = other.passedOver;
    dropped = other.dropped;
    rescued = other.rescued;
    withProblems = other.withProblems;
  }
}
