package dev.jsonsample.internal.cli;

import dev.jsonsample.internal.core.text.Excerpt;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** One line of standard error that says how far a file has been read, once a run is slow. */
final class Progress {
  private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(250);
  private static final int MAX_NAME_LENGTH = 40;
  private static final String CLEAR_LINE = "\r\u001b[K";

  private final PrintWriter err;
  private final boolean enabled;
  private final LongSupplier nanoTime;

  /** How often each file has been read to its end. A command may need several passes. */
  private final Map<String, Integer> passes = new HashMap<>();

  private long nextUpdate;
  private boolean shown;

  Progress(PrintWriter err, boolean enabled, LongSupplier nanoTime) {
    this.err = err;
    this.enabled = enabled;
    this.nanoTime = nanoTime;
    this.nextUpdate = nanoTime.getAsLong() + 4 * INTERVAL;
  }

  /** The same stream, with its reads reported. The size is zero if it is unknown. */
  InputStream track(InputStream file, String name, long size) {
    if (!enabled) {
      return file;
    }
    int pass = passes.getOrDefault(name, 0) + 1;
    return new FilterInputStream(file) {
      private long position;

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count < 0) {
          passes.merge(name, pass, Math::max);
        } else {
          position += count;
          show(name, pass, position, size);
        }
        return count;
      }
    };
  }

  private void show(String name, int pass, long position, long size) {
    long now = nanoTime.getAsLong();
    if (now - nextUpdate < 0) {
      return;
    }
    nextUpdate = now + INTERVAL;
    shown = true;
    String lastPart = name.substring(name.lastIndexOf(File.separatorChar) + 1);
    err.printf(
        Locale.ROOT,
        "%sReading %s%s: %,d MB%s",
        CLEAR_LINE,
        Excerpt.printable(Excerpt.shorten(lastPart, MAX_NAME_LENGTH)),
        pass == 1 ? "" : ", pass " + pass,
        position / 1_000_000,
        size == 0 ? "" : " (" + 100 * position / size + "%)");
    err.flush();
  }

  /** Removes the line, before anything else is printed. */
  void clear() {
    if (shown) {
      shown = false;
      err.print(CLEAR_LINE);
      err.flush();
    }
  }
}
