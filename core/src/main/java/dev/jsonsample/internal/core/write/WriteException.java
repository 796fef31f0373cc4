package dev.jsonsample.internal.core.write;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;

/**
 * Thrown for a value that cannot be written so that it reads back. The message says which, why and
 * what to do. Encoders track no path: each adds its step as the exception passes through it.
 */
public final class WriteException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String problem;
  private String path = "";

  /** The problem follows the words "Cannot write a record:", and ends with its remedy. */
  public WriteException(String problem) {
    this.problem = problem;
  }

  public static WriteException requiredNull() {
    return new WriteException(
        "it is required, but is null. Fill it in, or take `required` off its hint.");
  }

  public static WriteException notUtf8() {
    return new WriteException("its bytes are not UTF-8. Decode them, or write them as BINARY.");
  }

  /** Notes that the value is under this key of a struct or a map. */
  public WriteException under(String key) {
    path = "." + FieldPath.quoteIfNeeded(Excerpt.printable(Excerpt.shorten(key))) + path;
    return this;
  }

  /** Notes that the value is in this element of an array. */
  public WriteException under(int index) {
    path = "[" + index + "]" + path;
    return this;
  }

  @Override
  public String getMessage() {
    return "Cannot write " + (path.isEmpty() ? "a record" : path.substring(1)) + ": " + problem;
  }
}
