package dev.jsonsample.internal.spark.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.execution.datasources.PartitionedFile;

/**
 * The part of a file that one task reads. As in Hadoop, a split owns the lines that start after its
 * first byte, up to and including its end; the first split also owns the first line.
 *
 * <p>It has one stream open at most: opening another closes the one before.
 */
public final class FileSplit implements Closeable {
  private final PartitionedFile file;
  private final Configuration hadoop;
  private final Codecs codecs;
  private InputStream stream = InputStream.nullInputStream();

  FileSplit(PartitionedFile file, Configuration hadoop, Codecs codecs) {
    this.codecs = codecs;
    this.file = file;
    this.hadoop = hadoop;
  }

  /** Spark checks for this between rows. A reader that may give none for long must do so too. */
  public static void stopIfCancelled() {
    TaskContext task = TaskContext.get();
    if (task != null) {
      task.killTaskIfInterrupted();
    }
  }

  /** The file's path, as messages name it. */
  public String name() {
    return file.toPath().toString();
  }

  public long start() {
    return file.start();
  }

  public long end() {
    return file.start() + file.length();
  }

  /** The size of the whole file as it was listed. */
  public long fileSize() {
    return file.fileSize();
  }

  public boolean isCompressed() {
    return codecs.isCompressed(file.toPath());
  }

  public boolean isFirst() {
    return file.start() == 0;
  }

  /** Whether the split is all of the file as it was listed. */
  public boolean isWholeFile() {
    return isFirst() && file.length() >= file.fileSize();
  }

  /**
   * For a reader whose splits own the rows that start before their end: that end. If a plain file
   * has grown since it was listed, Spark reads one more row, which starts at the listed size. A
   * compressed file is read whole.
   */
  public long endOfRows() {
    if (isCompressed()) {
      return Long.MAX_VALUE;
    }
    return end() < file.fileSize() ? end() : end() + 1;
  }

  /** Whether a plain file, as {@link #openFile} gave it, is longer than when it was listed. */
  public boolean hasGrown(FSDataInputStream opened) throws IOException {
    return opened.getPos() + opened.available() > file.fileSize();
  }

  /**
   * The whole file from its first byte, decompressed if its name asks for a codec. The stream of an
   * uncompressed file is an {@link FSDataInputStream}, which can seek.
   */
  public InputStream openFile() throws IOException {
    close();
    // Of a compressed file that is split, only the head is read this way.
    stream = codecs.open(file.toPath(), isWholeFile() ? file.length() : 0);
    return stream;
  }

  /**
   * The lines that this split owns, each ended by a line feed, as Hadoop's line reader finds them.
   * It is slower than seeking, but also splits a compressed file whose codec allows that.
   */
  public InputStream openLines() throws IOException {
    close();
    stream = new LineStream(file, hadoop);
    return stream;
  }

  @Override
  public void close() throws IOException {
    InputStream open = stream;
    stream = InputStream.nullInputStream();
    open.close();
  }
}
