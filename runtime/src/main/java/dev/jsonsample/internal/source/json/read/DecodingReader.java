package dev.jsonsample.internal.source.json.read;

import dev.jsonsample.BadRecordException;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.RescuedValues;
import dev.jsonsample.internal.core.json.frame.InputWindow;
import dev.jsonsample.internal.core.json.frame.Layout;
import dev.jsonsample.internal.core.json.frame.RecordScanner;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Spans;
import dev.jsonsample.internal.core.read.Mode;
import dev.jsonsample.internal.core.read.RescuedText;
import dev.jsonsample.internal.spark.row.UnsafeRowSink;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.jspecify.annotations.Nullable;

/** Reads with our decoder alone, and applies the mode to each bad record. */
final class DecodingReader implements JsonRowReader {
  private final Mode mode;
  private final boolean hasNote;
  private final int textColumn;
  private final JsonCursor in;
  private final RecordDecoder decoder;
  private final UnsafeRowSink sink;
  private final RecordScanner scanner;
  private final ErrorMessages messages;

  DecodingReader(ReadPlan plan, InputWindow window, Layout layout) {
    this.mode = plan.options().mode();
    this.hasNote = plan.hasNoteColumn();
    this.textColumn = plan.noteIndexIn(plan.columns());
    this.in = layout.newCursor();
    this.decoder = plan.newDecoder(in);
    this.sink = new UnsafeRowSink(decoder.tape(), plan.columns().size());
    this.scanner =
        new RecordScanner(window, in, layout, plan.options().root(), false, decoder::read);
    this.messages = new ErrorMessages(window, in, layout);
  }

  @Override
  public void start(long lastLineStart) {
    scanner.start(lastLineStart);
  }

  @Override
  public @Nullable UnsafeRow next() throws IOException {
    while (true) {
      RecordScanner.Event event = scanner.next();
      if (event == RecordScanner.Event.END) {
        return null;
      }
      UnsafeRow row;
      if (event == RecordScanner.Event.DAMAGE) {
        row = rowOfDamage();
      } else {
        row = decoder.violations().isEmpty() ? sink.row() : rowOfMisfit();
      }
      if (row != null) {
        return row;
      }
    }
  }

  private @Nullable UnsafeRow rowOfMisfit() {
    if (!keepsBadRecord(() -> messages.of(decoder.violations().get(0)))) {
      return null;
    }
    if (hasNote) {
      decoder.setText(
          textColumn,
          mode == Mode.RESCUE
              ? rescue()
              : Arrays.copyOfRange(in.bytes(), scanner.recordStart(), in.position()));
    }
    return sink.row();
  }

  private byte[] rescue() {
    RescuedText text = new RescuedText();
    RescuedValues.of(decoder.violations(), in.bytes())
        .forEach((path, json) -> text.addJson(path, json));
    return text.finish();
  }

  private @Nullable UnsafeRow rowOfDamage() throws IOException {
    boolean kept = keepsBadRecord(() -> messages.of(scanner.damage()));
    if (kept && hasNote) {
      long text = scanner.takeDamage();
      return rowOfNulls(Arrays.copyOfRange(in.bytes(), Spans.start(text), Spans.end(text)));
    }
    scanner.skipDamage();
    return kept ? rowOfNulls(new byte[0]) : null;
  }

  /** Whether a bad record gives a row. Throws if it fails the read. */
  boolean keepsBadRecord(Supplier<String> message) {
    if (mode == Mode.STRICT || mode == Mode.FAILFAST) {
      throw new BadRecordException(message.get());
    }
    return mode != Mode.DROPMALFORMED;
  }

  /** The row that stands for text which is no record. */
  UnsafeRow rowOfNulls(byte[] text) {
    decoder.readNothing();
    if (hasNote) {
      decoder.setText(
          textColumn, mode == Mode.RESCUE ? RescuedText.ofMalformed(text, 0, text.length) : text);
    }
    return sink.row();
  }
}
