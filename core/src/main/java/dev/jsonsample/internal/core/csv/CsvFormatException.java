package dev.jsonsample.internal.core.csv;

/** A file cannot be read as a table at all. The message has the cause and what settles it. */
public final class CsvFormatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CsvFormatException(String message) {
    super(message);
  }
}
