package dev.jsonsample.testing;

import java.io.IOException;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.spark.TaskContext;

/**
 * The local disk under the scheme {@code watched}, counting the streams that are opened on it and
 * their seeks. On an object store, each open and each backward seek is a request.
 */
public final class WatchedFileSystem extends RawLocalFileSystem {
  public static final AtomicInteger OPEN = new AtomicInteger();
  public static final AtomicInteger OPENED_BY_TASKS = new AtomicInteger();
  public static final AtomicInteger OPENED_BY_DRIVER = new AtomicInteger();
  public static final AtomicInteger BACKWARD_SEEKS = new AtomicInteger();

  @Override
  public URI getUri() {
    return URI.create("watched:///");
  }

  /** The inherited status would look up its owner through a {@code file:} address. */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus local = super.getFileStatus(path);
    return new FileStatus(local.getLen(), local.isDirectory(), 1, 1 << 20, 0, local.getPath());
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    FSDataInputStream file = super.open(path, bufferSize);
    (TaskContext.get() == null ? OPENED_BY_DRIVER : OPENED_BY_TASKS).incrementAndGet();
    OPEN.incrementAndGet();
    return new FSDataInputStream(file) {
      @Override
      public void seek(long offset) throws IOException {
        BACKWARD_SEEKS.addAndGet(offset < getPos() ? 1 : 0);
        super.seek(offset);
      }

      @Override
      public void close() throws IOException {
        OPEN.decrementAndGet();
        super.close();
      }
    };
  }
}
