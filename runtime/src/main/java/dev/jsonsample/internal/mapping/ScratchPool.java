package dev.jsonsample.internal.mapping;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/**
 * Lends objects that serve one thread at a time and are costly to make. A {@code ThreadLocal} would
 * make one for each short-lived thread, and let a server's threads pin an application's classes.
 */
final class ScratchPool<T> {
  /** Buffers grow with the text, so whatever has held more than this is not kept. */
  private static final int MAX_KEPT_BYTES = 1 << 20;

  private static final int SLOTS = 64;

  /** The distance between two slots, so that no two share a cache line. */
  private static final int STRIDE = 16;

  private final AtomicReferenceArray<T> idle = new AtomicReferenceArray<>(SLOTS * STRIDE);
  private final Supplier<T> factory;

  ScratchPool(Supplier<T> factory) {
    this.factory = factory;
  }

  T take() {
    T item = idle.getAndSet(slot(), null);
    return item == null ? factory.get() : item;
  }

  void giveBack(T item, int bytesHeld) {
    if (bytesHeld <= MAX_KEPT_BYTES) {
      idle.setRelease(slot(), item);
    }
  }

  @SuppressWarnings("deprecation") // Java 11 has no threadId().
  private static int slot() {
    return (int) (Thread.currentThread().getId() & (SLOTS - 1)) * STRIDE;
  }
}
