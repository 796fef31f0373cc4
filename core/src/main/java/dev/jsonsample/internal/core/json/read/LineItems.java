package dev.jsonsample.internal.core.json.read;

import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Cuts one line of JSON into its items: records, and stretches of damage. Spark takes a line as a
 * whole, and loses the records that follow the first or that share an array with a bad one. Handing
 * it one item at a time keeps them.
 */
public final class LineItems {
  private final InputWindow line;
  private final JsonCursor in;
  private final RecordScanner scanner;
  private int start;
  private int end;
  private boolean wellFormed;

  /** The callback passes each well-formed record, with this cursor. */
  public LineItems(RecordPlan plan, JsonCursor in, Layout layout, Runnable readRecord) {
    this.line = new InputWindow(plan.options().maxRecordBytes());
    this.in = in;
    this.scanner = plan.newScanner(line, in, layout, readRecord);
  }

  /** Moves the cursor to a copy of the bytes between two indexes of a window. */
  public void open(InputWindow window, int from, int to) {
    long offset = window.offsetOf(from);
    line.openInMemory(
        ByteBuffer.wrap(window.bytes(), from, to - from),
        at -> window.origin().describe(offset + at));
    restart();
  }

  /** Goes back to before the first item. */
  public void restart() {
    in.moveTo(0);
    scanner.start(Long.MAX_VALUE);
  }

  /** Goes through the first items, and returns whether Spark could lose a record of this line. */
  public boolean hasRecordAtRisk() throws IOException {
    byte first = in.peekToken();
    boolean sawRecord = false;
    for (int count = 1; next(); count++) {
      boolean isRecord = wellFormed || bytes()[start] == '{';
      // Spark keeps a line's first value whatever follows it, unless it is an array.
      if (count > 1 && (isRecord || (sawRecord && first == '['))) {
        return true;
      }
      sawRecord |= isRecord;
    }
    return false;
  }

  /**
   * Moves to the next item, or returns false at the end of the line.
   *
   * @throws dev.jsonsample.internal.core.read.ReadException if damage hides where records start
   */
  public boolean next() throws IOException {
    RecordScanner.Event event = scanner.next();
    wellFormed = event == RecordScanner.Event.RECORD;
    start = scanner.recordStart();
    if (event == RecordScanner.Event.DAMAGE) {
      scanner.passDamage(/* keepText= */ true, /* mayLoseRecords= */ false);
    }
    end = in.position();
    return event != RecordScanner.Event.END;
  }

  /** Whether the item is a record that the callback has passed. */
  public boolean isWellFormed() {
    return wellFormed;
  }

  public byte[] bytes() {
    return line.bytes();
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }
}
