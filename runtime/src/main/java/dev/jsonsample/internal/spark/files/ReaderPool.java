package dev.jsonsample.internal.spark.files;

import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one single-threaded reader between uses, with its buffers and all that it has learned. A
 * task normally has its own copy of the plan, but Spark does not promise that, so a second user at
 * the same time gets a new reader. Serializing leaves the reader behind.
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
