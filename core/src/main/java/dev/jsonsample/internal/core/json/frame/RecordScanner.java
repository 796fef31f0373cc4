package dev.jsonsample.internal.core.json.frame;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks JSON input from record to record. Only a record has to fit in memory: the arrays and
 * wrappers around records are streamed.
 *
 * <p><b>Steps are retried.</b> A record is parsed in the hope that it ends inside the buffer, with
 * no search for its end beforehand. If it runs into the buffer's end instead, the buffer is filled
 * and the step starts again. So a step changes no state until its parsing has succeeded.
 */
public final class RecordScanner {
  /** What {@link #next} came to. */
  public enum Event {
    RECORD,
    DAMAGE,
    END
  }

  static final int MIN_READ_AHEAD = 4096;
  private static final String SCALAR_STARTS = "\"-0123456789tfnNI";

  private final InputWindow window;
  private final JsonCursor in;
  private final Layout layout;
  private final Wrappers wrappers;
  private final boolean arrayRecords;
  private final ValueSkipper skipper;
  private final DamageSkipper damageSkipper;
  private final Runnable readRecord;

  /** Grows with the records, so that few are cut off. */
  private int readAhead = MIN_READ_AHEAD;

  private long lastLineStart;
  private int stepStart;

  /** Whether a record has been read on this line, or in this document. */
  private boolean afterRecord;

  /** The offset at which the text of damage would start: of the line, or after the last record. */
  private long unreportedFrom;

  /** The offset of the current line, or of the document. */
  private long lineStart;

  private @Nullable Damage damage;

  /**
   * Prepares to scan with a cursor of that layout.
   *
   * @param arrayRecords whether an array whose first element is a scalar is a record
   * @param readRecord passes the record at the cursor; it may be called again for the same one
   */
  public RecordScanner(
      InputWindow window,
      JsonCursor in,
      Layout layout,
      RootPath root,
      boolean arrayRecords,
      Runnable readRecord) {
    this.window = window;
    this.in = in;
    this.layout = layout;
    this.wrappers = new Wrappers(window, in, root);
    this.arrayRecords = arrayRecords;
    this.skipper = new ValueSkipper(in);
    this.damageSkipper = new DamageSkipper(window, in, layout, wrappers, arrayRecords);
    this.readRecord = readRecord;
  }

  /** Starts where the window stands, and will stop at a line that starts beyond an offset. */
  public void start(long lastLineStart) {
    window.use(in);
    wrappers.clear();
    this.lastLineStart = lastLineStart;
    startLine();
  }

  private void startLine() {
    afterRecord = false;
    lineStart = window.offsetOf(in.position());
    unreportedFrom = lineStart;
  }

  /** Reads up to the next event. After damage, call {@link #skipDamage} or {@link #passDamage}. */
  public Event next() throws IOException {
    boolean retrying = false;
    while (true) {
      in.peekToken();
      stepStart = in.position();
      int available = window.limit() - stepStart;
      if (available < readAhead && (available == 0 ? window.hasMore() : window.canReadAhead())) {
        window.fill(damageStart());
        continue;
      }
      try {
        Event event = step(retrying);
        if (event != null) {
          return event;
        }
        retrying = false;
      } catch (SyntaxError error) {
        if (!window.isCutOff(error)) {
          in.moveTo(error.position());
          return report(Damage.malformed(window, stepStart, error));
        }
        window.checkRecordSize(stepStart, error.position());
        readAhead = Math.max(readAhead, Math.min(available, InputWindow.MARGIN));
        in.moveTo(stepStart);
        window.fill(damageStart());
        retrying = true;
      }
    }
  }

  private @Nullable Event step(boolean retrying) {
    if (wrappers.isBetweenItems()) {
      Damage missingRoot = wrappers.advance();
      return missingRoot == null ? null : report(missingRoot);
    }
    byte first = in.peek();
    if (wrappers.isEmpty()) {
      if (stepStart == window.limit() || JsonCursor.isLineEnd(first)) {
        return startNextLine();
      }
      if (first < 0 && window.skipByteOrderMark()) {
        return null; // Files that were joined keep the marks that they each had.
      }
      if (layout == Layout.DOCUMENT) {
        unreportedFrom = window.offsetOf(stepStart);
      }
    }
    if (wrappers.isAtRecords() && (first == '{' || (first == '[' && isArrayRecord()))) {
      return record(retrying);
    }
    if (first == '{' || first == '[') {
      wrappers.open();
      return null;
    }
    return scalar();
  }

  private boolean isArrayRecord() {
    if (!arrayRecords) {
      return false;
    }
    in.advance();
    byte element = in.peekToken();
    if (in.position() == window.limit()) {
      throw in.error("a JSON value");
    }
    in.moveTo(stepStart);
    return SCALAR_STARTS.indexOf(element) >= 0;
  }

  private @Nullable Event startNextLine() {
    if (!window.startNextLine(lastLineStart)) {
      return Event.END;
    }
    startLine();
    return null;
  }

  private Event record(boolean retrying) {
    if (retrying) {
      // It may be huge. Skipping takes no memory, so it finds out whether all of it is here yet.
      in.startRecord();
      skipper.skip(0);
      in.moveTo(stepStart);
    }
    readRecord.run();
    window.checkRecordSize(stepStart, in.position());
    wrappers.passValue();
    afterRecord = true;
    if (layout == Layout.DOCUMENT) {
      unreportedFrom = window.offsetOf(in.position());
    }
    return Event.RECORD;
  }

  private @Nullable Event scalar() {
    skipper.skip(0);
    if (in.position() == window.limit() && window.hasMore()) {
      throw in.error("the rest of a number");
    }
    boolean inPlaceOfRecord = wrappers.passScalar(stepStart);
    return inPlaceOfRecord ? report(Damage.notARecord(window, stepStart, in.position())) : null;
  }

  private Event report(Damage found) {
    damage = found;
    return Event.DAMAGE;
  }

  /** The index of the current record. It ends at the cursor. */
  public int recordStart() {
    return stepStart;
  }

  /**
   * Under a root that ends in a star, the key of the member that the current record or damage is
   * in, in UTF-8. Otherwise null.
   */
  public byte @Nullable [] key() {
    return wrappers.key();
  }

  /** Whether the record is an element of an array. */
  public boolean isInArray() {
    return wrappers.closer() == ']';
  }

  public Damage damage() {
    return Objects.requireNonNull(damage);
  }

  /** Whether the damage may mean that an earlier record lost its end, and holds the later ones. */
  public boolean mayHaveMergedRecords() {
    return afterRecord && damageSkipper.mayHaveLostClosingBracket(damage(), stepStart);
  }

  /**
   * The index of the damaged line, or of the input if it is in memory.
   *
   * @throws dev.jsonsample.internal.core.read.ReadException if the line is so long that its start
   *     is gone
   */
  public int startOfDamagedLine() {
    if (lineStart < window.offsetOf(0)) {
      throw damageSkipper.cannotResume(damage());
    }
    return window.indexOf(lineStart);
  }

  /** Moves to where reading can resume, even if the text that it passes may hold records. */
  public void skipDamage() throws IOException {
    passDamage(/* keepText= */ false, /* mayLoseRecords= */ true);
  }

  /**
   * Moves to where reading can resume. If asked to keep the text that gives no record, returns its
   * span.
   *
   * @throws dev.jsonsample.internal.core.read.ReadException if it cannot tell where the next record
   *     starts, and may not lose it
   */
  public long passDamage(boolean keepText, boolean mayLoseRecords) throws IOException {
    long start =
        damageSkipper.skip(
            damage(), stepStart, damageStart(), afterRecord, keepText, mayLoseRecords);
    unreportedFrom = window.offsetOf(in.position());
    if (!keepText) {
      return 0;
    }
    window.checkRecordSize(window.indexOf(start), in.position());
    return Spans.inInput(window.indexOf(start), in.position());
  }

  /** A line or wrapper is kept from its start, unless it is so long that it is being streamed. */
  private int damageStart() {
    boolean near = window.offsetOf(stepStart) - unreportedFrom <= InputWindow.MARGIN;
    return near ? window.indexOf(unreportedFrom) : stepStart;
  }
}
