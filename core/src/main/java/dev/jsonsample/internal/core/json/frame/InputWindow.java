package dev.jsonsample.internal.core.json.frame;

import static dev.jsonsample.internal.core.json.parse.JsonCursor.PADDING;
import static dev.jsonsample.internal.core.text.Swar.EACH_BYTE;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.SyntaxError;
import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.text.Swar;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The part of a JSON input that is in memory, followed by the zero byte that stops a {@link
 * JsonCursor}. An <i>index</i> counts from the start of the buffer and changes with each {@link
 * #fill}; an <i>offset</i> counts from the start of the input.
 */
public final class InputWindow {
  /** Bounds what is kept in memory before a record, and what is read in advance of one. */
  static final int MARGIN = 1 << 20;

  /** Small enough to stay in a core's own cache between the read and the parse. */
  private static final int STREAM_CAPACITY = 128 << 10;

  /** No token but a number is longer than a surrogate pair's two escapes. */
  private static final int LONGEST_TOKEN = 12;

  private static final int BYTE_ORDER_MARK = 0xBFBBEF;

  private final int maxRecordBytes;
  private JsonCursor in = new JsonCursor(false);
  private byte[] bytes = new byte[PADDING];
  private int limit;
  private long firstOffset;
  private boolean inMemory;
  private Origin origin = offset -> "byte " + offset;

  /** Null once all of the input has been read. */
  private @Nullable InputStream stream;

  /** A failure waits until the bytes that came before it have been used. */
  private @Nullable IOException failure;

  public InputWindow(int maxRecordBytes) {
    this.maxRecordBytes = maxRecordBytes;
  }

  /** Starts on a stream that stands at this offset. The caller closes it. */
  public void open(InputStream stream, long offset, Origin origin) throws IOException {
    start(STREAM_CAPACITY, 0, origin);
    this.stream = stream;
    this.inMemory = false;
    this.firstOffset = offset;
    fill(0);
  }

  /** Starts on a copy of a whole input, which counts as one record towards the size limit. */
  public void openInMemory(ByteBuffer input, Origin origin) {
    int length = input.remaining();
    start(length, length, origin);
    inMemory = true;
    checkRecordSize(0, length);
    input.get(bytes, 0, length);
  }

  private void start(int capacity, int length, Origin origin) {
    if (bytes.length - PADDING < capacity) {
      bytes = new byte[capacity + capacity / 8 + PADDING];
    }
    this.origin = origin;
    stream = null;
    failure = null;
    firstOffset = 0;
    limit = length;
    bytes[limit] = 0;
    in.pointTo(bytes, 0, limit);
  }

  /** Puts another cursor in the place of the current one. */
  public void use(JsonCursor cursor) {
    cursor.pointTo(bytes, in.position(), limit);
    in = cursor;
  }

  public Origin origin() {
    return origin;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int limit() {
    return limit;
  }

  public long offsetOf(int index) {
    return firstOffset + index;
  }

  public int indexOf(long offset) {
    return (int) (offset - firstOffset);
  }

  /**
   * The byte at an offset, or -1 at the end of the input. If it has to read on, it keeps the bytes
   * from another offset.
   */
  int byteAt(long offset, long keepFrom) throws IOException {
    while (indexOf(offset) >= limit) {
      if (!hasMore()) {
        return -1;
      }
      checkRecordSize(indexOf(keepFrom), limit);
      fill(indexOf(keepFrom));
    }
    return bytes[indexOf(offset)] & 0xFF;
  }

  /** Moves the cursor to an offset and returns true, if that part of the input is in memory. */
  public boolean moveTo(long offset) {
    boolean held = offset >= firstOffset && offset <= offsetOf(limit);
    if (held) {
      in.moveTo(indexOf(offset));
    }
    return held;
  }

  /** Whether the input is one value that was given as a whole, and not a stream. */
  public boolean isInMemory() {
    return inMemory;
  }

  /** Whether the input goes on beyond the limit. */
  boolean hasMore() {
    return stream != null;
  }

  /** Whether this error may only mean that the buffer ends inside a value. */
  boolean isCutOff(SyntaxError error) {
    int at = error.position();
    while (at < limit && "0123456789+-.eE".indexOf(bytes[at]) >= 0) {
      at++;
    }
    return hasMore() && limit - at < LONGEST_TOKEN && (failure == null || lineEnd(at) == limit);
  }

  /** Whether a {@link #fill} would bring more bytes, and not a failure. */
  boolean canReadAhead() {
    return stream != null && failure == null;
  }

  /** Drops the bytes before an index, and reads as many more as there is room for. */
  void fill(int keepFrom) throws IOException {
    if (failure != null) {
      throw failure;
    }
    int kept = limit - keepFrom;
    int capacity = bytes.length - PADDING;
    int maxCapacity = Math.max(maxRecordBytes, Layout.MAX_FIRST_LINE) + 4 * MARGIN;
    byte[] target =
        kept > capacity / 4 && capacity < maxCapacity
            ? new byte[(int) Math.min(2L * capacity, maxCapacity) + PADDING]
            : bytes;
    System.arraycopy(bytes, keepFrom, target, 0, kept);
    bytes = target;
    limit = kept;
    firstOffset += keepFrom;
    readUntilFull();
    bytes[limit] = 0;
    in.pointTo(bytes, in.position() - keepFrom, limit);
  }

  private void readUntilFull() {
    try {
      while (stream != null && limit < bytes.length - PADDING) {
        int count = stream.read(bytes, limit, bytes.length - PADDING - limit);
        if (count < 0) {
          stream = null;
        } else {
          limit += count;
        }
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  /** Refuses a record that runs from one index to at least the other, if that is too long. */
  void checkRecordSize(int start, int end) {
    if (end - start > maxRecordBytes) {
      throw new ReadException(
          origin.problemAt(
              offsetOf(start),
              "",
              ": the record here is longer than "
                  + maxRecordBytes
                  + " bytes. If it wraps many records, name their path in `root`;"
                  + " otherwise raise the option `maxRecordBytes`."));
    }
  }

  /** Passes a byte-order mark at the cursor, if there is one. */
  public boolean skipByteOrderMark() {
    boolean found = (Swar.get(bytes, in.position()) & 0xFFFFFF) == BYTE_ORDER_MARK;
    if (found) {
      in.moveTo(in.position() + 3);
    }
    return found;
  }

  /** The index of the first line end from an index on, or the limit if the buffer has none. */
  int lineEnd(int from) {
    for (int at = from; at < limit; ) {
      long word = Swar.get(bytes, at);
      long atMostCarriageReturn = (word - ('\r' + 1) * EACH_BYTE) & ~word & Swar.FLAGS;
      at += Swar.firstFlagged(atMostCarriageReturn);
      if (atMostCarriageReturn != 0 && JsonCursor.isLineEnd(bytes[at++])) {
        return at - 1;
      }
    }
    return limit;
  }

  /**
   * Moves the cursor to the end of its line, or of the input. Returns the index that {@code
   * keepFrom} then has, since the bytes from there on stay in memory.
   */
  public int keepThrough(boolean lineOnly, int keepFrom) throws IOException {
    int start = keepFrom;
    while (true) {
      in.moveTo(lineOnly ? lineEnd(in.position()) : limit);
      checkRecordSize(start, in.position());
      if (in.position() < limit || !hasMore()) {
        return start;
      }
      fill(start);
      start = 0;
    }
  }

  /** Moves the cursor to the end of its line, but reads no further once it has passed an offset. */
  public void skipToLineEnd(long giveUpAfter) throws IOException {
    in.moveTo(lineEnd(in.position()));
    while (in.position() == limit && hasMore()) {
      if (offsetOf(limit) > giveUpAfter) {
        abandon();
        return;
      }
      fill(limit);
      in.moveTo(lineEnd(0));
    }
  }

  /** Treats the input as ended. */
  private void abandon() {
    stream = null;
    in.moveTo(limit);
  }

  /** At the end of a line: moves to the next one, if it starts at or before an offset. */
  public boolean startNextLine(long lastLineStart) {
    if (in.position() == limit || offsetOf(in.position()) >= lastLineStart) {
      abandon();
      return false;
    }
    in.advance();
    return true;
  }
}
