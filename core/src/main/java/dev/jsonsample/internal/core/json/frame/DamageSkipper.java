package dev.jsonsample.internal.core.json.frame;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.read.ReadException;
import java.io.IOException;

/** Moves a {@link RecordScanner} past malformed JSON, losing as little input as it can. */
final class DamageSkipper {
  private final InputWindow window;
  private final JsonCursor in;
  private final Layout layout;
  private final Wrappers wrappers;
  private final boolean arrayRecords;

  DamageSkipper(
      InputWindow window, JsonCursor in, Layout layout, Wrappers wrappers, boolean arrayRecords) {
    this.window = window;
    this.in = in;
    this.layout = layout;
    this.wrappers = wrappers;
    this.arrayRecords = arrayRecords;
  }

  /**
   * Passes damage, and returns the offset at which the text that gives no record starts. It ends at
   * the cursor.
   *
   * @param stepStart the index of the value, key or comma that was being read
   * @param unreported the index from which the text is in no record and in no earlier damage
   * @param afterRecord whether a record came before, on this line or in this document
   */
  long skip(
      Damage damage,
      int stepStart,
      int unreported,
      boolean afterRecord,
      boolean keepText,
      boolean mayLoseRecords)
      throws IOException {
    long restStart = window.offsetOf(unreported);
    if (damage.cause() == Damage.Cause.NO_ROOT) {
      return restStart;
    }
    // A scalar at the top level of a line is the start of plain text, such as a date in a log.
    if (damage.cause() == Damage.Cause.NOT_A_RECORD
        && !(layout == Layout.LINES && wrappers.isEmpty())) {
      return damage.offset();
    }
    boolean atStep = damage.offset() == window.offsetOf(stepStart);
    in.moveTo(stepStart);
    if (wrappers.isBetweenItems() && in.peek() == ',' && !atStep) {
      in.advance();
      in.peekToken();
    }
    if (!mayLoseRecords
        && layout == Layout.DOCUMENT
        && !window.isInMemory()
        && mayHaveLostClosingBracket(damage, stepStart)) {
      throw cannotResume(damage);
    }
    if (passRestIfNoRecordFollows()) {
      return restStart;
    }
    long start = window.offsetOf(in.position());
    byte first = in.peek();
    if (atStep && wrappers.lacksCommaBefore(first)) {
      wrappers.passDamage();
      return start;
    }
    LenientLexer text =
        new LenientLexer(
            window,
            layout,
            start,
            keepText ? restStart : LenientLexer.KEEP_NOTHING,
            wrappers.isEmpty() ? wrappers.isKeyed() : wrappers.closer() == '}',
            arrayRecords);
    boolean isMember = wrappers.isBetweenItems() && wrappers.isSeekingKey();
    Recovery recovery =
        new Recovery(text, damage.offset(), wrappers.closer(), isMember, indent(unreported));
    if (text.passComment()) {
      in.moveTo(window.indexOf(text.tokenEnd()));
      wrappers.passComment();
      return start;
    }
    if (wrappers.isEmpty() && !afterRecord && !Recovery.isOpening(first)) {
      text.passLine(); // A line of plain text, such as a log message, may quote JSON.
    }
    // Outside a list of records, a line is one record at most, and the next line is the next one.
    // A stray brace ends a list of keyed records early, so what follows one counts as in the list.
    boolean inList = wrappers.isInList() || (wrappers.isKeyed() && afterRecord);
    boolean mustResume = !mayLoseRecords && (layout == Layout.DOCUMENT || inList);
    if (recovery.findResumption(mustResume)) {
      in.moveTo(window.indexOf(text.tokenEnd()));
      wrappers.passDamage();
      // A wrapper that gives no record is kept whole, or its other members would be lost.
      boolean alone = !afterRecord && wrappers.isInObject() && passRestIfNoRecordFollows();
      return alone || text.tokenEnd() <= start ? restStart : start;
    }
    if (mustResume && recovery.hidesRecords()) {
      throw cannotResume(damage);
    }
    in.moveTo(window.indexOf(text.position()));
    wrappers.clear();
    return restStart;
  }

  /**
   * A keyed or positional record that lacks its closing bracket is still valid JSON, with all the
   * later records inside it. The only sign is that the input or line ends where a bracket should
   * close.
   */
  boolean mayHaveLostClosingBracket(Damage damage, int stepStart) {
    return (wrappers.isKeyed() || arrayRecords)
        && wrappers.isBetweenItems()
        && damage.offset() == window.offsetOf(stepStart)
        && (stepStart == window.limit() || JsonCursor.isLineEnd(window.bytes()[stepStart]));
  }

  /** A short end of a line or input with no record in it is one bad record, and not several. */
  private boolean passRestIfNoRecordFollows() {
    byte[] bytes = window.bytes();
    int last = Math.min(window.limit(), in.position() + RecordScanner.MIN_READ_AHEAD / 2);
    for (int at = in.position(); at <= last; at++) {
      if (at == window.limit()
          ? !window.hasMore()
          : layout == Layout.LINES && JsonCursor.isLineEnd(bytes[at])) {
        in.moveTo(at);
        wrappers.clear();
        return true;
      }
      if (bytes[at] == '{' || (arrayRecords && bytes[at] == '[')) {
        break;
      }
    }
    return false;
  }

  /** How far the cursor is indented, looking back no further than an index. */
  private int indent(int earliest) {
    if (wrappers.isEmpty()) {
      return 0;
    }
    byte[] bytes = window.bytes();
    int at = in.position() - 1;
    while (at >= earliest && (bytes[at] == ' ' || bytes[at] == '\t')) {
      at--;
    }
    boolean startsLine = at >= earliest && JsonCursor.isLineEnd(bytes[at]);
    return startsLine && wrappers.closer() == ']' ? in.position() - at - 1 : Recovery.NO_INDENT;
  }

  ReadException cannotResume(Damage damage) {
    return new ReadException(
        window
            .origin()
            .problemAt(
                damage.offset(),
                "",
                ": expected "
                    + damage.expected()
                    + ". The brackets or quotes here do not pair up, so it is not clear where the next"
                    + " record starts, and reading on could lose sound records. Correct the data here."));
  }
}
