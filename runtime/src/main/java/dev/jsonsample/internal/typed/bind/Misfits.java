package dev.jsonsample.internal.typed.bind;

import dev.jsonsample.BadRecordException;
import org.apache.spark.rdd.InputFileBlockHolder;

/** Words the failure of a task on a stored value. */
final class Misfits {
  private static final int EXCERPT_LENGTH = 40;

  private Misfits() {}

  static BadRecordException ofText(String path, String expected, String text) {
    String excerpt =
        text.length() <= EXCERPT_LENGTH ? text : text.substring(0, EXCERPT_LENGTH) + "...";
    return of(path, expected, '"' + excerpt + '"', "change the field's hint");
  }

  static BadRecordException of(String path, String expected, String found, String remedy) {
    String file = InputFileBlockHolder.getInputFilePath().toString();
    return new BadRecordException(
        String.format(
            "%s%s: expected %s, but found %s. Correct the data, or %s.",
            file.isEmpty() ? "" : file + ": ", path, expected, found, remedy));
  }
}
