package dev.jsonsample.internal.core.json.frame;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.read.Utf8Transcoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** Tells which of Unicode's encodings JSON has. PowerShell and Notepad save it as UTF-16. */
public final class UnicodeDetector {
  private UnicodeDetector() {}

  /** The same text in UTF-8. */
  public static InputStream toUtf8(InputStream json) throws IOException {
    PushbackInputStream bytes = new PushbackInputStream(json, Integer.BYTES);
    byte[] head = bytes.readNBytes(Integer.BYTES);
    bytes.unread(head);
    Charset charset =
        head.length < Integer.BYTES ? UTF_8 : charsetOf(ByteBuffer.wrap(head).getInt());
    return charset.equals(UTF_8) ? bytes : new Utf8Transcoder(bytes, charset);
  }

  /** JSON starts with a byte-order mark or with ASCII, so its zero bytes tell the encoding. */
  private static Charset charsetOf(int head) {
    if (head >>> 16 == 0 || (head & 0xFFFF) == 0) {
      return Charset.forName(head >>> 16 == 0 ? "UTF-32BE" : "UTF-32LE");
    }
    if (head >>> 16 == 0xFEFF || head >>> 24 == 0) {
      return UTF_16BE;
    }
    return head >>> 16 == 0xFFFE || (head & 0xFF0000) == 0 ? UTF_16LE : UTF_8;
  }
}
