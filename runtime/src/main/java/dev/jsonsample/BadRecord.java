package dev.jsonsample;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The problem of a {@link Checked} record: where it is, what is wrong, and its text, which can be
 * read again once the data or the sample is corrected. Immutable.
 */
public final class BadRecord implements Serializable {
  private static final long serialVersionUID = 1;

  private final @Nullable String file;
  private final @Nullable Long offset;
  private final String path;
  private final String message;
  private final String text;
  private final byte @Nullable [] bytes;

  /**
   * Creates a problem.
   *
   * @param file see {@link #getFile}
   * @param offset see {@link #getOffset}
   * @param path see {@link #getPath}
   * @param message see {@link #getMessage}
   * @param text see {@link #getText}
   * @param bytes see {@link #getBytes}
   */
  public BadRecord(
      @Nullable String file,
      @Nullable Long offset,
      String path,
      String message,
      String text,
      byte @Nullable [] bytes) {
    this.file = file;
    this.offset = offset;
    this.path = path;
    this.message = message;
    this.text = text;
    this.bytes = bytes == null ? null : bytes.clone();
  }

  /**
   * The file that holds the record.
   *
   * @return its path, or null if the input is no file
   */
  public @Nullable String getFile() {
    return file;
  }

  /**
   * Where the fault is in the file, or in a value of JSON text. In CSV it is where the row starts.
   *
   * @return the offset in bytes, after any decompression, or null if it is not known
   */
  public @Nullable Long getOffset() {
    return offset;
  }

  /**
   * The field that is at fault.
   *
   * @return its path in the record, as in {@code items[2].id}; empty for the record as a whole
   */
  public String getPath() {
    return path;
  }

  /**
   * The record's first fault, in words that may change between versions.
   *
   * @return where it is, what was expected and found, and what to do
   */
  public String getMessage() {
    return message;
  }

  /**
   * The record as it came.
   *
   * @return its text, with U+FFFD for bytes that are invalid in the input's encoding
   */
  public String getText() {
    return text;
  }

  /**
   * The record as it came, where {@link #getText} cannot hold it.
   *
   * @return a copy of its bytes if some are invalid in the input's encoding, or else null
   */
  public byte @Nullable [] getBytes() {
    return bytes == null ? null : bytes.clone();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof BadRecord)) {
      return false;
    }
    BadRecord that = (BadRecord) other;
    return Objects.equals(file, that.file)
        && Objects.equals(offset, that.offset)
        && path.equals(that.path)
        && message.equals(that.message)
        && text.equals(that.text)
        && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return Objects.hash(file, offset, path, message, text);
  }

  /** The message. */
  @Override
  public String toString() {
    return message;
  }
}
