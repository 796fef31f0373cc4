package dev.jsonsample;

import org.jspecify.annotations.Nullable;

/**
 * A record is malformed or does not fit the schema. The message gives the file, the position, the
 * field, what was expected and found, and what to do. Spark delivers it as the cause of its own
 * exception. The methods of a generated class, such as {@code fromJson}, throw it directly.
 */
public final class BadRecordException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final @Nullable String file;
  private final @Nullable Long offset;
  private final String path;

  /**
   * Creates the exception, with no position.
   *
   * @param message what is wrong, where, and what to do
   */
  public BadRecordException(String message) {
    this(message, null, null, "");
  }

  /**
   * Creates the exception.
   *
   * @param message what is wrong, where, and what to do
   * @param file see {@link #getFile}
   * @param offset see {@link #getOffset}
   * @param path see {@link #getPath}
   */
  public BadRecordException(
      String message, @Nullable String file, @Nullable Long offset, String path) {
    super(message);
    this.file = file;
    this.offset = offset;
    this.path = path;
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
}
