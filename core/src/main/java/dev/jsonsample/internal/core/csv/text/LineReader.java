package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.read.ReadException;
import dev.jsonsample.internal.core.read.Utf8Transcoder;
import dev.jsonsample.internal.core.text.Swar;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a CSV stream into lines, which end in LF, CRLF or CR. Bytes that are invalid in the file's
 * encoding mark only their own line as bad, so that a lenient read can go on.
 *
 * <p>Lines are cut before they are decoded, which gives each its byte offset. A full buffer is
 * replaced if {@link #next} gave a line from it, so that the line stays valid for as long as anyone
 * holds it. One that only a {@link RowScanner} has read is reused.
 */
final class LineReader {
  private static final int CHUNK = 1 << 16;

  /** The longest start of a line that {@link #refill} moves to the front of a reused buffer. */
  private static final int MAX_CARRIED = CHUNK / 2;

  private final InputStream in;
  private final CharsetDecoder decoder;
  private final int maxLength;

  /** Holds the file from {@link #bufferOffset} on: {@link #limit} bytes, then a word of zeros. */
  private byte[] buffer = new byte[Row.PADDING];

  private long bufferOffset;
  private int limit;
  private boolean atEnd;

  /** Whether a line that someone may still hold points into the buffer. */
  private boolean shared;

  /** The index and the number of the next line. */
  private int position;

  private long number;

  /** Where the text of the last line ended, as an index. */
  private int lastEnd;

  private int pins;
  private long pinnedOffset;

  /**
   * Reads from a stream that stands at {@code offset} of its file, and that the caller closes.
   * Lines have numbers only if that is 0. The encoding is one that {@link CsvFile#canSplit}.
   */
  LineReader(InputStream in, Charset charset, long offset, int maxLength) {
    this.in = in;
    this.decoder = charset.newDecoder();
    this.maxLength = maxLength;
    this.bufferOffset = offset;
    this.number = offset == 0 ? 1 : Row.UNKNOWN;
  }

  /** The next line, or null from the end on. */
  @Nullable Line next() throws IOException {
    int length = 0;
    long allBits = 0;
    do {
      byte[] bytes = buffer;
      int at = position + length;
      // Eight bytes at a time. The padding is zeros, which neither end a line nor set a bit.
      for (int end = limit; at < end; at += Long.BYTES) {
        long word = Swar.get(bytes, at);
        long lineEnds = Symbol.flagEqual(word, '\n') | Symbol.flagEqual(word, '\r');
        if (lineEnds != 0) {
          int count = Swar.firstFlagged(lineEnds);
          allBits |= word & Swar.firstBytes(count);
          at += count;
          break;
        }
        allBits |= word;
      }
      length = Math.min(at, limit) - position;
      if (length > maxLength) {
        throw new ReadException(
            "A line is longer than " + maxLength + " bytes. Raise `maxRecordBytes` to read it.");
      }
      // Whether a CR ends the line alone depends on the byte after it.
    } while (position + length + 1 >= limit && fill());
    if (position == limit) {
      return null;
    }
    lastEnd = position + length;
    Line line = lineAt(position, number, (allBits & Swar.FLAGS) == 0);
    passLineEnd();
    return line;
  }

  private void passLineEnd() {
    boolean crLf = buffer[lastEnd] == '\r' && buffer[lastEnd + 1] == '\n';
    position = Math.min(lastEnd + (crLf ? 2 : 1), limit);
    number += number == Row.UNKNOWN ? 0 : 1;
  }

  /** The current array, whose unread bytes go from {@link #position} to {@link #limit}. */
  byte[] buffer() {
    return buffer;
  }

  int position() {
    return position;
  }

  int limit() {
    return limit;
  }

  boolean isUtf8() {
    return decoder.charset().equals(UTF_8);
  }

  /**
   * Passes the next line, whose end the caller has found, and makes a reused line of it. False, and
   * nothing is passed, if it needs {@link #next}: it is too long, or has a byte-order mark.
   */
  boolean take(Line reused, int end) {
    if (end - position > maxLength
        || (!reused.ascii && Line.BYTE_ORDER_MARK.isAt(buffer, position, end))) {
      return false;
    }
    reused.start = position;
    reused.end = end;
    reused.offset = bufferOffset + position;
    reused.number = number;
    lastEnd = end;
    passLineEnd();
    return true;
  }

  /** Reads more, and may write over the lines that {@link #take} has passed. Nothing is pinned. */
  void refill() throws IOException {
    boolean hasRoom = buffer.length - Row.PADDING - limit >= CHUNK;
    if (!hasRoom && !atEnd && limit - position <= MAX_CARRIED) {
      // Room for a whole chunk keeps reads in line with the blocks that Hadoop checksums.
      int size = MAX_CARRIED + CHUNK + Row.PADDING;
      keepFrom(position, shared || buffer.length != size ? new byte[size] : buffer);
    }
    fill();
  }

  /**
   * Keeps the file in memory from this offset on, until {@link #unpin}. The offset is that of the
   * last line or the next. Pins may nest.
   */
  void pin(long offset) {
    if (pins++ == 0) {
      pinnedOffset = offset;
    }
  }

  void unpin() {
    pins--;
  }

  /** Makes the line at this offset the next one again. It is the last one read, or is pinned. */
  void rewind(long offset, long lineNumber) {
    position = indexOf(offset);
    number = lineNumber;
  }

  /** The lines from a pinned one to the last one read, as one. */
  Line joinFrom(Line first) {
    return lineAt(indexOf(first.offset), first.number, false);
  }

  /** The offset up to which the stream has been read. */
  long bytesRead() {
    return bufferOffset + limit;
  }

  private int indexOf(long offset) {
    return (int) (offset - bufferOffset);
  }

  private Line lineAt(int start, long lineNumber, boolean knownAscii) {
    shared = true;
    long offset = bufferOffset + start;
    if (knownAscii) {
      return new Line(buffer, start, lastEnd, true, offset, lineNumber, null);
    }
    int length = lastEnd - start;
    ByteBuffer bytes = ByteBuffer.wrap(buffer, start, length);
    ByteBuffer undecodable = Utf8Transcoder.decodes(decoder, bytes) ? null : bytes;
    Charset charset = decoder.charset();
    return isUtf8()
        ? new Line(buffer, start, lastEnd, false, offset, lineNumber, undecodable)
        : Line.of(new String(buffer, start, length, charset), offset, lineNumber, undecodable);
  }

  /** Reads more, which may move the line in hand to a new buffer. False at the end. */
  private boolean fill() throws IOException {
    if (atEnd) {
      return false;
    }
    if (limit == buffer.length - Row.PADDING) {
      int from = pins > 0 ? indexOf(pinnedOffset) : position;
      int kept = limit - from;
      // Growing by half copies a long row about three times, and wastes at most a third.
      long size = (long) kept + Math.max(CHUNK, kept / 2) + Row.PADDING;
      keepFrom(from, new byte[Math.toIntExact(size)]);
    }
    int count = in.read(buffer, limit, Math.min(CHUNK, buffer.length - Row.PADDING - limit));
    atEnd = count <= 0;
    limit += Math.max(count, 0);
    Swar.put(buffer, limit, 0);
    return !atEnd;
  }

  /** Moves the bytes from an index on to the start of a buffer, which may be the same one. */
  private void keepFrom(int from, byte[] target) {
    System.arraycopy(buffer, from, target, 0, limit - from);
    buffer = target;
    bufferOffset += from;
    position -= from;
    limit -= from;
    shared = false;
    Swar.put(buffer, limit, 0);
  }
}
