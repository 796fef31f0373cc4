package dev.jsonsample.internal.core.json.codegen;

import dev.jsonsample.internal.core.json.decode.Elements;
import dev.jsonsample.internal.core.json.decode.RecordDecoder;
import dev.jsonsample.internal.core.json.decode.StructDecoder;
import dev.jsonsample.internal.core.json.decode.Tape;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.NumberToken;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.text.Swar;

/**
 * The base of the classes that {@link DecoderSource} writes.
 *
 * <p>Generated code keeps its position in a variable, {@code at}, and not in the cursor. It reads
 * only what is usual. With the methods here, which take a position and return the next, it hands
 * any other value, or the rest of an object, to the general decoder of that path. It reports
 * nothing: a record with a violation or a syntax error is decoded again, by the general decoder.
 */
public abstract class GeneratedDecoder {
  protected final JsonCursor in;
  protected final Tape tape;
  protected final StructDecoder root;
  protected final NumberToken number;
  protected final ValueSkipper skipper;
  private final RecordDecoder general;

  /** The tape's word for the object or array that a generated method read last. */
  protected long container;

  /** The bytes that were read twice, or by the general decoder for want of a foreseen key. */
  long missedBytes;

  protected GeneratedDecoder(RecordDecoder general) {
    this.general = general;
    this.in = general.cursor();
    this.tape = general.tape();
    this.root = general.root();
    this.number = new NumberToken(in);
    this.skipper = new ValueSkipper(in);
  }

  /** Reads the record at the cursor. If it gives up, it returns false and leaves the cursor. */
  final boolean read() {
    int start = in.position();
    if (in.peek() != '{') {
      return false;
    }
    general.startRecord();
    try {
      in.moveTo((int) readRecord(in.bytes(), start));
      if (general.violations().isEmpty()) {
        return true;
      }
    } catch (SyntaxError malformed) {
      in.moveTo(malformed.position());
    }
    missedSince(start);
    in.moveTo(start);
    return false;
  }

  /** Puts the object that opens at this position on the empty tape, and returns its end. */
  protected abstract long readRecord(byte[] bytes, long at);

  protected final long readField(StructDecoder struct, int entry, int field, long at) {
    in.moveTo((int) at);
    struct.readField(entry, field);
    return in.position();
  }

  protected final long readElement(Elements elements, long at) {
    in.moveTo((int) at);
    elements.read();
    return in.position();
  }

  protected final long skipValue(ValueSkipper values, int depth, long at) {
    in.moveTo((int) at);
    in.peekToken();
    values.skip(depth);
    return in.position();
  }

  protected final long readRest(StructDecoder struct, int entry, long start, long at) {
    in.moveTo((int) at);
    struct.readRest(entry, (int) start);
    return missedSince(at);
  }

  protected final long skipRest(ValueSkipper objects, int depth, long start, long at) {
    in.moveTo((int) at);
    objects.skipRest((int) start, depth);
    return missedSince(at);
  }

  private long missedSince(long at) {
    missedBytes += in.position() - at;
    return in.position();
  }

  /** The first position from this one on that is not white space. */
  protected final long skipSpace(byte[] bytes, long at) {
    if (Swar.getByte(bytes, at) > ' ') {
      return at;
    }
    if (Swar.getByte(bytes, at) == ' ' && Swar.getByte(bytes, at + 1) > ' ') {
      return at + 1;
    }
    in.moveTo((int) at);
    in.peekToken();
    return in.position();
  }

  /** Passes the bracket that must follow the last item of an array or a map. */
  protected final long close(byte[] bytes, long at, char bracket) {
    if (Swar.getByte(bytes, at) != bracket) {
      throw new SyntaxError((int) at, "a comma or a closing bracket");
    }
    return at + 1;
  }
}
