package dev.jsonsample.internal.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;

/**
 * Text in any encoding, as UTF-8. Bytes that are not in the encoding come out as 0xFF, which UTF-8
 * never has, so they damage the record that holds them and no other.
 */
public final class Utf8Transcoder extends InputStream {
  /** What the decoder puts for bad bytes. Unicode reserves it for such internal uses. */
  private static final String BAD_BYTES = "\uFFFF";

  private final Reader reader;
  private final char[] chars = new char[1 << 13];
  private InputStream encoded = InputStream.nullInputStream();

  public Utf8Transcoder(InputStream in, Charset charset) {
    reader =
        new InputStreamReader(
            in,
            charset
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(BAD_BYTES));
  }

  /** Whether all the bytes are valid in the decoder's encoding. Their position stays as it is. */
  public static boolean decodes(CharsetDecoder decoder, ByteBuffer bytes) {
    ByteBuffer rest = bytes.duplicate();
    CharBuffer discarded = CharBuffer.allocate(Math.min(rest.remaining(), 256));
    CoderResult result = decoder.reset().decode(rest, discarded, true);
    while (result.isOverflow()) {
      result = decoder.decode(rest, discarded.clear(), true);
    }
    return !result.isError();
  }

  @Override
  public int read() throws IOException {
    return fill() ? encoded.read() : -1;
  }

  @Override
  public int read(byte[] target, int offset, int length) throws IOException {
    return fill() ? encoded.read(target, offset, length) : -1;
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }

  private boolean fill() throws IOException {
    if (encoded.available() > 0) {
      return true;
    }
    int count = reader.read(chars, 0, chars.length - 1);
    if (count < 0) {
      return false;
    }
    if (Character.isHighSurrogate(chars[count - 1])) {
      count += Math.max(0, reader.read(chars, count, 1)); // The two halves are encoded as one.
    }
    ByteArrayOutputStream utf8 = new ByteArrayOutputStream(count);
    String[] parts = new String(chars, 0, count).split(BAD_BYTES, -1);
    for (int i = 0; i < parts.length; i++) {
      if (i > 0) {
        utf8.write(0xFF);
      }
      utf8.writeBytes(parts[i].getBytes(UTF_8));
    }
    encoded = new ByteArrayInputStream(utf8.toByteArray());
    return true;
  }
}
