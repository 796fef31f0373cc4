package dev.jsonsample.internal.core.json.codegen;

import java.util.ArrayList;
import java.util.List;

/** The classes that were generated for one schema, and the count that says when another is due. */
public final class SchemaClasses<T> {
  /** One for each key order, as the files of several writers have. */
  static final int MAX_CLASSES = 4;

  private final List<Class<? extends T>> newestFirst = new ArrayList<>();
  private long generalBytes;
  private int attempts;

  SchemaClasses() {}

  /** The newest comes first. */
  public synchronized List<Class<? extends T>> classes() {
    return List.copyOf(newestFirst);
  }

  /**
   * Counts bytes that general code has handled, and returns whether the caller is to generate a
   * class. The threshold doubles each time, so data that no class suits pays for few attempts.
   */
  public synchronized boolean isDueAfter(long bytes, long threshold) {
    generalBytes += bytes;
    if (generalBytes < Math.scalb((double) threshold, attempts)) {
      return false;
    }
    generalBytes = 0;
    attempts++;
    return true;
  }

  public synchronized void add(Class<? extends T> generated) {
    newestFirst.add(0, generated);
    if (newestFirst.size() > MAX_CLASSES) {
      newestFirst.remove(MAX_CLASSES);
    }
  }
}
