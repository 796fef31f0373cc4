package dev.jsonsample.internal.spark.files;

import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Caches one single-threaded JSON or CSV reader for reuse, with its buffers and other state. A task
 * normally has its own copy of the pool, but Spark does not promise that, so a second user at the
 * same time gets a new reader. Serializing leaves the reader behind.
 */
public final class ReaderPool<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private transient @Nullable T idle;

  public synchronized T takeOr(Supplier<T> create) {
    T taken = idle == null ? create.get() : idle;
    idle = null;
    return taken;
  }

  public synchronized void giveBack(T reader) {
    idle = reader;
  }
}
