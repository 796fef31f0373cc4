package dev.jsonsample.internal.core.csv.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.csv.CsvFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a stream, ended by LF, CRLF or CR. Bytes that are not in the encoding mark their
 * line and no other, so that a lenient read can go on.
 *
 * <p>Where the encoding allows, lines are cut before they are decoded, which gives each its byte
 * offset: the stream is read as ISO-8859-1, one character to a byte.
 */
public final class StreamLines implements Lines {
  /** What a decoder puts for bad bytes. It is no character, so no text has it. */
  private static final char BAD_BYTES = '\uFFFF';

  private static final char REPLACEMENT = '\uFFFD';

  private final Reader reader;
  private final Charset charset;
  private final boolean cutsBytes;
  private final int maxLength;
  private char[] buffer = new char[1 << 14];
  private int start;
  private int limit;
  private long offset;
  private long number;

  /**
   * Reads from a stream that stands at {@code offset} of its file, and that the caller closes.
   * Lines have numbers only if that is 0.
   */
  public StreamLines(InputStream in, Charset charset, long offset, int maxLength) {
    this.charset = charset;
    this.cutsBytes = canSplit(charset);
    this.offset = offset;
    this.number = offset == 0 ? 1 : Line.UNKNOWN;
    this.maxLength = maxLength;
    this.reader =
        new InputStreamReader(
            in,
            (cutsBytes ? ISO_8859_1 : charset)
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(BAD_BYTES)));
  }

  /** Whether lines can be found from any byte on: in UTF-8, and in one-byte supersets of ASCII. */
  public static boolean canSplit(Charset charset) {
    return charset.equals(UTF_8)
        || (charset.canEncode()
            && charset.newEncoder().maxBytesPerChar() == 1
            && Arrays.equals("\r\n,A".getBytes(charset), "\r\n,A".getBytes(UTF_8)));
  }

  @Override
  public @Nullable Line next() throws IOException {
    int length = 0;
    int allBits = 0;
    do {
      char[] chars = buffer;
      int at = start + length;
      for (int end = limit; at < end; at++) {
        char c = chars[at];
        if (c <= '\r' && (c == '\n' || c == '\r')) {
          break;
        }
        allBits |= c;
      }
      length = at - start;
      if (length > maxLength) {
        throw new CsvFormatException(
            "A line is longer than " + maxLength + " bytes. Raise `maxRecordBytes` to read it.");
      }
    } while (start + length == limit && fill());
    if (start == limit) {
      return null;
    }
    String ending = endingAfter(length);
    Line line = decode(new String(buffer, start, length), allBits < 0x80, ending);
    start += length + ending.length();
    offset += length + ending.length();
    number += number == Line.UNKNOWN ? 0 : 1;
    return line;
  }

  private String endingAfter(int length) throws IOException {
    if (start + length == limit) {
      return "";
    }
    if (buffer[start + length] == '\n') {
      return "\n";
    }
    boolean more = start + length + 1 < limit || fill();
    return more && buffer[start + length + 1] == '\n' ? "\r\n" : "\r";
  }

  private Line decode(String cut, boolean ascii, String ending) {
    if (ascii) {
      return new Line(cut, ending, offset, number, false, cutsBytes ? cut : null);
    }
    String text;
    boolean undecodable;
    if (cutsBytes) {
      byte[] bytes = cut.getBytes(ISO_8859_1);
      text = new String(bytes, charset);
      undecodable = text.indexOf(REPLACEMENT) >= 0 && !Arrays.equals(text.getBytes(charset), bytes);
    } else {
      text = cut.replace(BAD_BYTES, REPLACEMENT);
      undecodable = cut.indexOf(BAD_BYTES) >= 0;
    }
    return new Line(text, ending, offset, number, undecodable, cutsBytes ? cut : null);
  }

  /** Reads more behind the line in hand, which may move. False at the end of the stream. */
  private boolean fill() throws IOException {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, limit - start);
      limit -= start;
      start = 0;
    } else if (limit == buffer.length) {
      buffer = Arrays.copyOf(buffer, (int) Math.min(2L * limit, maxLength + 2L));
    }
    int count = reader.read(buffer, limit, buffer.length - limit);
    limit += Math.max(count, 0);
    return count > 0;
  }
}
