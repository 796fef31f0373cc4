package dev.jsonsample.internal.spark.files;

import java.io.IOException;
import java.io.InputStream;

/**
 * A compressed file's text, which a second thread decompresses while the task parses.
 *
 * <p>The task's own thread still reads the file, because Spark counts input bytes by thread, and a
 * file system may take credentials from it. So the second thread never waits for I/O, and closing
 * can wait for it to end.
 */
final class ReadAheadStream extends InputStream {
  private static final String THREAD_NAME = "jsonsample decompressor for ";

  /** Large enough that the threads seldom wake each other, small enough to stay in the cache. */
  private static final int BLOCK_BYTES = 256 << 10;

  private static final int COMPRESSED_BLOCKS = 2;
  private static final int TEXT_BLOCKS = 6;

  private final Object lock = new Object();
  private final BlockPipe compressed = new BlockPipe(lock, COMPRESSED_BLOCKS, BLOCK_BYTES);
  private final BlockPipe text = new BlockPipe(lock, TEXT_BLOCKS, BLOCK_BYTES);
  private final InputStream file;
  private final Thread thread;

  ReadAheadStream(InputStream file, Codecs.Decompression decompression) {
    this.file = file;
    thread =
        new Thread(() -> decompress(decompression), THREAD_NAME + Thread.currentThread().getName());
    thread.setDaemon(true);
    thread.start();
  }

  private void decompress(Codecs.Decompression decompression) {
    try (InputStream source = decompression.of(compressed)) {
      while (text.fillFrom(source)) {
        // Each turn passes one block to the task.
      }
    } catch (IOException | RuntimeException | Error failure) {
      text.end(failure); // An Error too, or the task would wait for ever.
    }
  }

  @Override
  public int read() throws IOException {
    feedUntilReadable();
    return text.read();
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    feedUntilReadable();
    return text.read(target, offset, length);
  }

  /** Feeding comes first, so that the second thread does not run dry while the task parses. */
  private void feedUntilReadable() throws IOException {
    while (true) {
      FileSplit.stopIfCancelled();
      synchronized (lock) {
        text.await(() -> compressed.hasRoom() || text.isReadable());
        if (!compressed.hasRoom()) {
          return;
        }
      }
      compressed.fillFrom(file);
    }
  }

  @Override
  public void close() throws IOException {
    compressed.end(null);
    text.end(new IOException("The stream is closed"));
    joinUninterruptibly();
    file.close();
  }

  /** A cancelled task is interrupted, and must still wait. That takes one block's time at most. */
  private void joinUninterruptibly() {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
