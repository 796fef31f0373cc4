package dev.jsonsample.internal.core.json.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.json.frame.Damage;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.JsonText;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives the problem of each bad JSON record in a checked read, with the record's text. That text
 * never includes a record that came before it, so replaying it repeats none, unless leaving one out
 * could lose others. The message then says so.
 */
final class ProblemFinder {
  static final String REPEATS_RECORDS =
      "An earlier record may lack its closing bracket and hold the later ones, so this text includes"
          + " records that have had their rows.";

  private final InputWindow window;
  private final JsonCursor in;
  private final RecordScanner scanner;
  private final ErrorMessages messages;

  /** The offset at which this input's last well-formed record ended, or -1. */
  private long lastRecordEnd;

  /** Why no record of this input is sound, if it is a file of other records. */
  private @Nullable String refusal;

  private @Nullable ReadProblem problem;
  private int textStart;
  private int textEnd;

  ProblemFinder(InputWindow window, JsonCursor in, RecordScanner scanner, ErrorMessages messages) {
    this.window = window;
    this.in = in;
    this.scanner = scanner;
    this.messages = messages;
  }

  void startInput() {
    lastRecordEnd = -1;
    refusal = null;
  }

  void refuseRecords(String reason) {
    refusal = reason;
  }

  /** Notes the well-formed record that ends at the cursor, even if it is passed over. */
  void passRecord() {
    lastRecordEnd = window.offsetOf(in.position());
  }

  /** Returns whether the well-formed record that ends at the cursor has a problem. */
  boolean checkRecord(List<Violation> violations) {
    if (refusal != null) {
      problem =
          withKey(
              window
                  .origin()
                  .problemAt(window.offsetOf(scanner.recordStart()), "", ": " + refusal));
    } else if (!violations.isEmpty()) {
      problem = withKey(messages.of(violations.get(0)));
    } else {
      problem = null;
      return false;
    }
    textStart = scanner.recordStart();
    textEnd = in.position();
    return true;
  }

  /** Takes the scanner's damage as the problem, and moves past it. */
  void passDamage(boolean mayLoseRecords) throws IOException {
    Damage damage = scanner.damage();
    // Passing the damage may move the window, so all that needs an index comes first.
    problem = withKey(messages.of(damage));
    long brokenValue =
        damage.cause() == Damage.Cause.NO_ROOT
            ? damage.offset()
            : window.offsetOf(scanner.recordStart());
    boolean mayHaveMergedRecords = scanner.mayHaveMergedRecords();
    long text = scanner.passDamage(/* keepText= */ true, mayLoseRecords);
    textStart = Spans.start(text);
    textEnd = Spans.end(text);
    if (mayHaveMergedRecords) {
      problem = problem.followedBy(REPEATS_RECORDS);
      textStart = scanner.startOfDamagedLine();
    } else if (window.offsetOf(textStart) <= lastRecordEnd) {
      // The scanner gave the whole line or wrapper, whose earlier records have had their rows.
      textStart = Math.min(window.indexOf(Math.max(brokenValue, lastRecordEnd)), textEnd);
      skipSeparator();
    }
  }

  /** A comma with nothing after it is the damage itself, and stays. */
  private void skipSeparator() {
    int at = textStart;
    while (at < textEnd && ", \t\r\n".indexOf(in.bytes()[at]) >= 0) {
      at++;
    }
    textStart = at < textEnd ? at : textStart;
  }

  /** Under a root that ends in a star, the key is outside the record's text. */
  private ReadProblem withKey(ReadProblem found) {
    byte[] key = scanner.key();
    return key == null
        ? found
        : found.followedBy(
            "The record's key is "
                + Excerpt.printable(JsonText.quote(new String(key, UTF_8)))
                + ".");
  }

  /** The current record's problem, or null if it is sound. */
  @Nullable ReadProblem problem() {
    return problem;
  }

  /** The fields of the current record's problem. They point into the window. */
  @Nullable Object[] values() {
    return Objects.requireNonNull(problem).values(in.bytes(), textStart, textEnd);
  }
}
