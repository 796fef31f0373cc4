package dev.jsonsample.internal.spark.files;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.mapping.Failures;
import dev.jsonsample.internal.spark.SparkInternals;
import dev.jsonsample.internal.spark.UnsupportedSparkException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.NoSuchElementException;
import java.util.concurrent.Callable;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import scala.collection.AbstractIterator;

/**
 * The rows of one split, as Spark's scan takes them. Closes the input at its end, on a failure, and
 * when the task stops early.
 */
final class TaskRows extends AbstractIterator<InternalRow> implements Closeable {
  private final String file;
  private @Nullable RowSource rows;
  private @Nullable Closeable input;
  private @Nullable InternalRow upcoming;

  /** Opens a split's rows. */
  TaskRows(String file, Callable<RowSource> opener, Closeable input) {
    this.file = file;
    this.input = input;
    try {
      rows = opener.call();
    } catch (Exception | LinkageError failure) {
      throw closeAfter(failure);
    }
    TaskContext task = TaskContext.get();
    if (task != null) {
      task.addTaskCompletionListener((TaskCompletionListener) finished -> close());
    }
  }

  /**
   * Throws a failure so that {@code ignoreCorruptFiles} tells the two kinds apart. That option
   * swallows an IOException, as it should, but also any RuntimeException, and with it the rest of a
   * file that has one bad record. So a bad record leaves inside Spark's own checked exception, and
   * so does the news that this Spark lacks something.
   */
  private static RuntimeException propagate(Throwable failure) {
    Throwable cause =
        failure instanceof LinkageError
            ? UnsupportedSparkException.explain((LinkageError) failure)
            : failure instanceof ReadException ? Failures.of((ReadException) failure) : failure;
    boolean mustEndTheRead =
        cause instanceof BadRecordException || cause instanceof UnsupportedSparkException;
    return SparkInternals.<RuntimeException>rethrow(
        mustEndTheRead ? new SparkException(cause.getMessage(), cause) : cause);
  }

  @Override
  public boolean hasNext() {
    if (upcoming == null && rows != null) {
      try {
        upcoming = rows.next();
      } catch (IOException | RuntimeException | LinkageError failure) {
        throw closeAfter(failure);
      }
      if (upcoming == null) {
        close();
      }
    }
    return upcoming != null;
  }

  @Override
  public InternalRow next() {
    InternalRow row = hasNext() ? upcoming : null;
    if (row == null) {
      throw new NoSuchElementException();
    }
    upcoming = null;
    return row;
  }

  /** Also lets go of the buffers, because the task holds on to this object until it ends. */
  @Override
  public void close() {
    Closeable open = input;
    input = null;
    rows = null;
    try {
      if (open != null) {
        open.close();
      }
    } catch (IOException failure) {
      throw propagate(failure);
    }
  }

  private RuntimeException closeAfter(Throwable failure) {
    try {
      close();
    } catch (Exception alsoFailed) {
      failure.addSuppressed(alsoFailed);
    }
    return propagate(failure instanceof EOFException ? withFile(failure) : failure);
  }

  /** A codec does not know its file, and Spark 3.5 does not add it to every failure. */
  private Throwable withFile(Throwable cutOff) {
    return new EOFException(file + " is cut off: " + cutOff.getMessage()).initCause(cutOff);
  }
}
