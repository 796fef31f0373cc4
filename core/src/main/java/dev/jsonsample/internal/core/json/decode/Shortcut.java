package dev.jsonsample.internal.core.json.decode;

/**
 * The usual values of a {@link ValueDecoder}, which faster code may put on the {@link Tape} by
 * itself. Every other value is the decoder's to read.
 */
public enum Shortcut {
  NONE,
  /** Any string. */
  STRING,
  /** A plain integer, as {@code Digits} defines it. */
  LONG,
  /** A plain integer of at most nine digits. */
  INT,
  /** Any finite number without quotes. */
  DOUBLE,
  /** The two literals. */
  BOOLEAN
}
