package dev.jsonsample.internal.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/**
 * Gives characters that each stand once in a test's input. Damage cannot split one, so they show
 * where every part of a record went.
 */
public final class Markers {
  private static final char FIRST = '\u4e00';
  private static final int PROBLEM_TEXT = 4;

  private char next = FIRST;

  public char next() {
    return next++;
  }

  /** The markers of a text, in its order. */
  public static String in(String text) {
    StringBuilder found = new StringBuilder();
    text.chars().filter(c -> c >= FIRST).forEach(found::appendCodePoint);
    return found.toString();
  }

  /** The record's text, among the values of a {@link ReadProblem}. */
  public static String textOf(Object[] problem) {
    return UTF_8.decode((ByteBuffer) problem[PROBLEM_TEXT]).toString();
  }
}
