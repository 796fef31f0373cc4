package dev.jsonsample.internal.core.define;

/** Thrown for a {@code @Hint} that is invalid whatever the samples hold. The message says why. */
final class InvalidHintException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final String remedy;

  InvalidHintException(String reason, String remedy) {
    super(reason);
    this.remedy = remedy;
  }
}
