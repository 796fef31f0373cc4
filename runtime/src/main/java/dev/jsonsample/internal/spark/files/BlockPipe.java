package dev.jsonsample.internal.spark.files;

import dev.jsonsample.internal.spark.SparkInternals;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries bytes from one thread to another in a few reused blocks. A failure of the source comes
 * out after the bytes that came before it.
 *
 * <p>Pipes can share a lock, so that a thread can wait for one of several. It is taken to pass a
 * block on, and never held while one is filled or read.
 */
final class BlockPipe extends InputStream {
  private final Object lock;
  private final Queue<ByteBuffer> free = new ArrayDeque<>();
  private final Queue<ByteBuffer> filled = new ArrayDeque<>();
  private boolean ended;
  private @Nullable Throwable failure;

  BlockPipe(Object lock, int blocks, int blockBytes) {
    this.lock = lock;
    for (int i = 0; i < blocks; i++) {
      free.add(ByteBuffer.allocate(blockBytes));
    }
  }

  /** Whether {@link #fillFrom} would fill a block with no wait. The caller holds the lock. */
  boolean hasRoom() {
    return !ended && !free.isEmpty();
  }

  /** Whether a read would return with no wait. The caller holds the lock. */
  boolean isReadable() {
    return ended || !filled.isEmpty();
  }

  /** Waits for a free block, and fills it. Returns false once the pipe has ended. */
  boolean fillFrom(InputStream source) throws InterruptedIOException {
    ByteBuffer block;
    synchronized (lock) {
      await(() -> ended || hasRoom());
      if (ended) {
        return false;
      }
      block = free.remove().clear();
    }
    Throwable thrown = fill(block, source);
    boolean isLast = block.hasRemaining();
    synchronized (lock) {
      if (block.flip().hasRemaining()) {
        filled.add(block);
      }
      if (isLast) {
        end(thrown);
      }
      lock.notifyAll();
    }
    return true;
  }

  /** Stops short only at the source's end, or at a failure, which it returns. */
  private static @Nullable Throwable fill(ByteBuffer block, InputStream source) {
    try {
      while (block.hasRemaining()) {
        int count =
            source.read(block.array(), block.arrayOffset() + block.position(), block.remaining());
        if (count < 0) {
          break;
        }
        block.position(block.position() + count);
      }
      return null;
    } catch (IOException | RuntimeException e) {
      return e;
    }
  }

  /** Takes no more blocks. After those that it has, the reader gets the failure, or the end. */
  void end(@Nullable Throwable cause) {
    synchronized (lock) {
      failure = ended ? failure : cause;
      ended = true;
      lock.notifyAll();
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    ByteBuffer block;
    synchronized (lock) {
      await(this::isReadable);
      block = filled.peek();
      if (block == null && failure != null) {
        throw SparkInternals.<IOException>rethrow(failure);
      }
    }
    if (block == null) {
      return -1;
    }
    int count = Math.min(length, block.remaining());
    if (!block.get(target, offset, count).hasRemaining()) {
      synchronized (lock) {
        free.add(filled.remove());
        lock.notifyAll();
      }
    }
    return count;
  }

  /** Waits until a condition on the pipes that share the lock holds. */
  void await(BooleanSupplier condition) throws InterruptedIOException {
    synchronized (lock) {
      try {
        while (!condition.getAsBoolean()) {
          lock.wait();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("The read was interrupted");
      }
    }
  }
}
