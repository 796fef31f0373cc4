package dev.jsonsample.internal.core.json.read;

import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.RescuedValues;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.ReadCounts;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.ReadProblem;
import dev.jsonsample.internal.core.read.RescuedText;
import dev.jsonsample.internal.core.value.TimeSettings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON records onto a tape, one input after another, and applies the mode to each bad record.
 * It serves one layout and one thread.
 */
public final class RecordReader {
  private final Mode mode;
  private final int badDataIndex;
  private final int keyIndex;
  private final InputWindow window;
  private final Layout layout;
  private final JsonCursor in;
  private final RecordDecoder decoder;
  private final @Nullable MatchingDecoder matching;
  private final RecordScanner scanner;
  private final ErrorMessages messages;
  private final ProblemFinder problems;
  private final ReadCounts counts;

  /** A reader whose counts nobody looks at. */
  public RecordReader(RecordPlan plan, TimeSettings times, InputWindow window, Layout layout) {
    this(plan, times, window, layout, new ReadCounts());
  }

  public RecordReader(
      RecordPlan plan, TimeSettings times, InputWindow window, Layout layout, ReadCounts counts) {
    this.counts = counts;
    this.mode = plan.options().mode();
    this.badDataIndex = plan.badDataIndex();
    this.keyIndex = plan.keyIndex();
    this.window = window;
    this.layout = layout;
    this.in = layout.newCursor();
    this.decoder = plan.newDecoder(in, times);
    this.matching = plan.newMatchingDecoder(decoder, in);
    this.scanner =
        plan.newScanner(window, in, layout, matching == null ? decoder::read : matching::read);
    this.messages = new ErrorMessages(plan.schema(), window, layout);
    this.problems = new ProblemFinder(window, in, scanner, messages);
  }

  /** The decoder, whose tape holds the current record. */
  public RecordDecoder decoder() {
    return decoder;
  }

  /** Starts where the window stands, and will stop at a line that starts beyond an offset. */
  public void start(long lastLineStart) {
    scanner.start(lastLineStart);
    problems.startInput();
  }

  /** In a checked read, gives each record of the current input this reason as its problem. */
  public void refuseRecords(String reason) {
    problems.refuseRecords(reason);
  }

  /** In a checked read, the current record's problem. If it has one, the tape is undefined. */
  public @Nullable ReadProblem problem() {
    return problems.problem();
  }

  /** The fields of that problem, with the record's text. They are valid until the next record. */
  public @Nullable Object[] problemValues() {
    return problems.values();
  }

  /**
   * Puts the next record on the tape, or returns false at the end.
   *
   * @throws ReadException at a bad record, if the mode does not tolerate it
   */
  public boolean next() throws IOException {
    while (true) {
      RecordScanner.Event event = scanner.next();
      if (event == RecordScanner.Event.END) {
        return false;
      }
      counts.read++;
      if (event == RecordScanner.Event.RECORD && matching != null && !matching.matched()) {
        counts.passedOver++;
        problems.passRecord();
        continue;
      }
      if (mode == Mode.CHECKED && findProblem(event)) {
        counts.addBad(mode);
        return true;
      }
      byte[] key = keyIndex < 0 ? null : scanner.key();
      boolean kept =
          event == RecordScanner.Event.DAMAGE
              ? keepDamage()
              : decoder.violations().isEmpty() || keepMisfit();
      if (kept) {
        if (key != null) {
          decoder.setText(keyIndex, key);
        }
        return true;
      }
    }
  }

  private boolean findProblem(RecordScanner.Event event) throws IOException {
    if (event == RecordScanner.Event.DAMAGE) {
      problems.passDamage(keepsRest());
      return true;
    }
    problems.passRecord();
    return problems.checkRecord(decoder.violations());
  }

  /** Whether the rest of a line or of a column's value may be kept whole, which loses nothing. */
  private boolean keepsRest() {
    return mode.keepsEverything() && (layout == Layout.LINES || window.isInMemory());
  }

  private boolean keepMisfit() {
    if (mode.fails()) {
      throw messages.failure(messages.of(decoder.violations().get(0)));
    }
    counts.addBad(mode);
    if (badDataIndex >= 0 && mode == Mode.RESCUE) {
      RescuedText text = new RescuedText();
      RescuedValues.of(decoder.violations(), in.bytes()).forEach(text::addJson);
      decoder.setText(badDataIndex, text.finish());
    } else if (badDataIndex >= 0) {
      decoder.setText(badDataIndex, Spans.inInput(scanner.recordStart(), in.position()));
    }
    return mode != Mode.DROPMALFORMED;
  }

  private boolean keepDamage() throws IOException {
    if (mode.fails()) {
      throw messages.failure(messages.of(scanner.damage()));
    }
    long text = scanner.passDamage(badDataIndex >= 0 && mode != Mode.DROPMALFORMED, keepsRest());
    return keepMalformed(Spans.start(text), Spans.end(text));
  }

  /**
   * Puts on the tape the record of nulls that stands for some of the window's text. Returns whether
   * the mode, which must be a tolerant one, keeps it.
   */
  public boolean keepMalformed(int start, int end) {
    counts.addBad(mode);
    decoder.readNothing();
    if (badDataIndex >= 0 && mode == Mode.RESCUE) {
      decoder.setText(badDataIndex, RescuedText.ofMalformed(in.bytes(), start, end));
    } else if (badDataIndex >= 0) {
      decoder.setText(badDataIndex, Spans.inInput(start, end));
    }
    return mode != Mode.DROPMALFORMED;
  }
}
