package dev.jsonsample.internal.core.read;

/**
 * Thrown when JSON or CSV cannot be read. The message says where, why and what to do. The runtime
 * hands it to users as a {@code BadRecordException}, and the processor as a compiler error.
 */
public final class ReadException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ReadException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
