package dev.jsonsample.internal.core.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jsonsample.internal.core.text.Excerpt;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import org.jspecify.annotations.Nullable;

/** Writes the records of one file to a stream, in large blocks and in the file's encoding. */
public final class RecordOutput implements Closeable {
  private static final int BLOCK_BYTES = 128 << 10;

  private final FileEncoder encoder;
  private final OutputStream stream;
  private final OutputBuffer buffer = new OutputBuffer(BLOCK_BYTES + BLOCK_BYTES / 4);

  /** Null for UTF-8, which is what the buffer holds. */
  private final @Nullable Writer transcoder;

  /** Closing this closes the stream. */
  public RecordOutput(FileEncoder encoder, OutputStream stream) {
    this.encoder = encoder;
    this.stream = stream;
    Charset charset = encoder.charset();
    this.transcoder =
        charset.equals(UTF_8) ? null : new OutputStreamWriter(stream, charset.newEncoder());
    encoder.begin(buffer);
  }

  /**
   * Adds a record.
   *
   * @throws WriteException here or on closing, if the file would not read back as the same records
   */
  public void write(IndexedValues record) throws IOException {
    int start = buffer.size();
    try {
      encoder.encode(record, buffer);
    } catch (RuntimeException e) {
      buffer.setSize(start); // So that closing the file meets no half record, and no second error.
      throw e;
    }
    if (buffer.size() >= BLOCK_BYTES) {
      writeBlock();
    }
  }

  private void writeBlock() throws IOException {
    if (transcoder == null) {
      stream.write(buffer.bytes(), 0, buffer.size());
      buffer.setSize(0);
      return;
    }
    String text = buffer.textFrom(0);
    buffer.setSize(0);
    try {
      transcoder.write(text);
    } catch (CharacterCodingException unmappable) {
      throw lacksCharacterOf(text);
    }
  }

  private WriteException lacksCharacterOf(String text) {
    CharsetEncoder check = encoder.charset().newEncoder();
    String lacking =
        text.codePoints()
            .mapToObj(Character::toString)
            .filter(character -> !check.canEncode(character))
            .findFirst()
            .orElse(text);
    return new WriteException(
        String.format(
            "%s has no %s. Replace it, or set the option `encoding` to UTF-8.",
            encoder.charset(), Excerpt.of(lacking)));
  }

  @Override
  public void close() throws IOException {
    try (stream;
        transcoder) {
      encoder.end(buffer);
      writeBlock();
    }
  }
}
