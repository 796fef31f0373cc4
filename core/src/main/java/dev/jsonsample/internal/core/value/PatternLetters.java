package dev.jsonsample.internal.core.value;

/** The letters of a {@code DateTimeFormatter} pattern, as people mean them. */
final class PatternLetters {
  private final String letters;

  private PatternLetters(String letters) {
    this.letters = letters;
  }

  /**
   * The pattern for a strict parser, which wants an era beside {@code y}: it gets the plain year,
   * {@code u}.
   *
   * @throws IllegalArgumentException if a part of the text would be parsed and then dropped, as the
   *     month is under {@code yyyy-mm-dd}
   */
  static String forStrictParsing(String pattern) {
    String[] parts = pattern.split("'", -1);
    StringBuilder letters = new StringBuilder();
    for (int unquoted = 0; unquoted < parts.length; unquoted += 2) {
      letters.append(parts[unquoted]);
      parts[unquoted] = parts[unquoted].replace('y', 'u');
    }
    new PatternLetters(letters.toString()).checkComplete();
    return String.join("'", parts);
  }

  private void checkComplete() {
    require("m", "HhKk", "m is the minute and needs an hour; the month is M");
    require("d", "ML", "d is the day of the month and needs the month, M");
    require("s", "m", "s is the second and needs the minute, m");
    require("Y", "w", "Y is the year of a numbered week; the year is y");
    require("w", "Y", "w is the week and needs the week's year, Y");
    require("wWF", "Eec", "a week needs the day of the week, e");
  }

  private void require(String anyOf, String oneOf, String reason) {
    if (hasAny(anyOf) && !hasAny(oneOf)) {
      throw new IllegalArgumentException(reason);
    }
  }

  private boolean hasAny(String wanted) {
    return wanted.chars().anyMatch(letter -> letters.indexOf(letter) >= 0);
  }
}
