package dev.jsonsample.internal.drift.summary;

import java.io.Serializable;
import java.util.Comparator;

/** A short piece of the data, and where it stands. */
public final class Example implements Serializable {
  /** The order of the data: by the file's name, and then within the file. */
  public static final Comparator<Example> ORDER =
      Comparator.comparing(Example::file)
          .thenComparingLong(Example::base)
          .thenComparingLong(Example::position);

  private static final long serialVersionUID = 1;
  private static final int MAX_CODE_POINTS = 60;

  /** What a position counts. */
  public enum Unit {
    /** The bytes of the file, once it is unzipped. */
    BYTE,
    /** The bytes of the file's text as UTF-8, where it has another encoding. */
    DECODED_BYTE,
    LINE
  }

  private final String file;
  private final long base;
  private final long position;
  private final String text;

  public Example(String file, long base, long position, String text) {
    this.file = file;
    this.base = base;
    this.position = position;
    this.text = text;
  }

  /** The start of a text that is too long for an example. */
  public static String shorten(String text) {
    return text.codePoints().skip(MAX_CODE_POINTS).findAny().isEmpty()
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_CODE_POINTS)) + "...";
  }

  public String file() {
    return file;
  }

  /**
   * The byte of the stored file from which the position counts. It is zero, except in a later split
   * of text that has to be decoded, since no task knows how much text came before that.
   */
  public long base() {
    return base;
  }

  public long position() {
    return position;
  }

  public String text() {
    return text;
  }
}
