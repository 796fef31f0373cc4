package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.frame.RootPath;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.read.LineCounter;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.Location;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** One pass over the records of a JSON sample, which turns any failure into a compiler error. */
final class SampleScan implements Closeable {
  /** A record is held whole, and its buffer doubles, so a larger one could fill the heap. */
  private static final int MAX_RECORD_BYTES =
      (int) Math.min(Runtime.getRuntime().maxMemory() / 4, 1 << 30);

  final Sample sample;
  private final RootPath root;
  private final InputWindow window = new InputWindow(MAX_RECORD_BYTES);
  final JsonCursor in = Layout.DOCUMENT.newCursor();

  /** Whether some record was no element of an array. */
  boolean hasUnlistedRecord;

  // Lines are not counted while scanning. A second stream follows as far as locations are wanted.
  private InputStream counted = InputStream.nullInputStream();
  private @Nullable LineCounter lines;

  SampleScan(Sample sample, RootPath root) {
    this.sample = sample;
    this.root = root;
  }

  /** Runs the action with the cursor at each record, whose syntax has been checked by then. */
  void forEachRecord(Runnable action) {
    ValueSkipper skipper = new ValueSkipper(in);
    RecordScanner scanner =
        new RecordScanner(
            window, in, Layout.DOCUMENT, root, /* arrayRecords= */ true, () -> skipper.skip(0));
    try (InputStream text = sample.openAsUtf8()) {
      window.open(text, 0, offset -> locateOffset(offset).toString());
      scanner.start(Long.MAX_VALUE);
      for (RecordScanner.Event event; (event = scanner.next()) != RecordScanner.Event.END; ) {
        if (event == RecordScanner.Event.DAMAGE) {
          throw refusalOf(scanner.damage());
        }
        hasUnlistedRecord |= !scanner.isInArray();
        in.moveTo(scanner.recordStart());
        in.startRecord();
        action.run();
      }
    } catch (ReadException recordTooLong) {
      String reason =
          "the record is longer than "
              + MAX_RECORD_BYTES
              + " bytes. If it wraps many records, set root to their path";
      throw sample.refusal(Problem.VALUE_TOO_LARGE, "", locate(scanner.recordStart()), reason);
    } catch (IOException e) {
      throw sample.unreadable(e);
    }
  }

  private Refusal refusalOf(Damage damage) {
    Location at = locateOffset(damage.offset());
    String path = Excerpt.shorten(damage.path().replaceAll("\\[\\d+]", "[]"));
    String near = path.isEmpty() ? "" : " near " + path;
    switch (damage.cause()) {
      case NOT_A_RECORD:
        return sample.refusal(Problem.NOT_A_RECORD, at, damage.found());
      case NO_ROOT:
        return sample.refusal(Problem.ROOT_MISSING, root, at, damage.found());
      case MALFORMED:
        return damage.expected().equals(ValueSkipper.EXPECTED_DEPTH)
            ? sample.refusal(Problem.VALUE_TOO_LARGE, near, at, "expected " + damage.expected())
            : sample.refusal(Problem.MALFORMED_JSON, near, at, damage.problem(), damage.remedy());
    }
    throw new AssertionError(damage.cause());
  }

  /** The line and column of an index in the cursor's bytes. */
  Location locate(int index) {
    return locateOffset(window.offsetOf(index));
  }

  private Location locateOffset(long offset) {
    try {
      if (lines == null || lines.hasPassed(offset)) {
        counted.close();
        counted = sample.openAsUtf8();
        lines = new LineCounter(counted);
      }
      return new Location(sample.name, lines.lineAt(offset), lines.column());
    } catch (IOException e) {
      throw sample.unreadable(e);
    }
  }

  @Override
  public void close() throws IOException {
    counted.close();
  }
}
