package dev.jsonsample;

/**
 * A record is malformed or does not fit the schema. The message gives the file, the position, the
 * field, what was expected and found, and what to do. Spark delivers it as the cause of its own
 * exception. The methods of a generated class, such as {@code fromJson}, throw it directly.
 */
public final class BadRecordException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /**
   * Creates the exception.
   *
   * @param message what is wrong, where, and what to do
   */
  public BadRecordException(String message) {
    super(message);
  }
}
