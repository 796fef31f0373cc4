package dev.jsonsample.internal.core.schema;

import dev.jsonsample.internal.core.text.Excerpt;

/**
 * The two ways to write a number in CSV: {@code 1,234.5} and {@code 1.234,5}. In either, digits may
 * be grouped in threes by the other style's decimal mark, by a space of any width, or by an
 * apostrophe.
 */
public enum NumberStyle {
  POINT("1,234.5", '.'),
  COMMA("1.234,5", ',');

  private static final String SHARED_GROUP_MARKS = " \u00a0\u202f\u2009'\u2019";

  private final String example;
  private final char decimalMark;

  NumberStyle(String example, char decimalMark) {
    this.example = example;
    this.decimalMark = decimalMark;
  }

  /**
   * The style that options, hints and metadata name by this example.
   *
   * @throws IllegalArgumentException with a message for the user, if it names none
   */
  public static NumberStyle of(String example) {
    for (NumberStyle style : values()) {
      if (style.example.equals(example)) {
        return style;
      }
    }
    throw new IllegalArgumentException(
        "A number style is \"1,234.5\" or \"1.234,5\", not " + Excerpt.of(example) + ".");
  }

  public char decimalMark() {
    return decimalMark;
  }

  /** Whether the character may stand between groups of three digits. */
  public boolean isGroupMark(char mark) {
    return mark == other().decimalMark || SHARED_GROUP_MARKS.indexOf(mark) >= 0;
  }

  /** Whether spreadsheets that write numbers in this style save CSV with this delimiter. */
  public boolean goesWith(String delimiter) {
    return delimiter.equals(this == POINT ? "," : ";");
  }

  public NumberStyle other() {
    return this == POINT ? COMMA : POINT;
  }

  /** The example that names the style. */
  @Override
  public String toString() {
    return example;
  }
}
