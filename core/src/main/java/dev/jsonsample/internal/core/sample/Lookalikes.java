package dev.jsonsample.internal.core.sample;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.drift.ExpectedSchema;
import dev.jsonsample.internal.core.drift.Placeholders;
import dev.jsonsample.internal.core.schema.SchemaNode;
import dev.jsonsample.internal.core.stats.FormatGuess;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the form of a value, to make up others like it. A made-up value keeps the punctuation of
 * its model, and where that has letters and digits. Which letters and digits never depends on it.
 */
final class Lookalikes {
  /** Longer text is cut. A multiple of four, so that Base64 stays valid. */
  private static final int MAX_TEXT_LENGTH = 40;

  /** Digits among ASCII punctuation and the marks of a number style, and then an exponent. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "((?=[^\\deE]*\\d)[\\d\\p{Punct} \u00a0\u202f\u2009\u2019\u2212]{1,64}?)(?:([eE][+-]?)\\d+)?");

  private static final Pattern IPV4 = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}");
  private static final Pattern HEX = Pattern.compile("(?i)[0-9a-f][-:0-9a-f]{15,}(\\.{3})?");
  private static final Pattern URL = Pattern.compile("(?s)(https?|ftp|wss?|s3a?)://.*");
  private static final Pattern MAIL_ADDRESS = Pattern.compile("[^@\\s]+@[^@\\s]+\\.\\p{L}+");
  private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");
  private static final String CONSONANTS = "bdfgklmnprstvz";
  private static final String VOWELS = "aeiou";

  /** A plain word. */
  static final Lookalike WORD = (random, extra) -> word(random, 5 + extra);

  private Lookalikes() {}

  static Lookalike of(String model) {
    Optional<Lookalike> time = TimeLookalikes.of(model);
    if (time.isPresent()) {
      return time.get();
    }
    Matcher url = URL.matcher(model);
    if (url.matches()) {
      return (random, extra) -> url.group(1) + "://example.com/" + WORD.next(random, extra);
    }
    if (MAIL_ADDRESS.matcher(model).matches()) {
      return (random, extra) -> WORD.next(random, extra) + "@example.com";
    }
    if (IPV4.matcher(model).matches()) {
      return (random, extra) ->
          random.ints(3, 1, 255).mapToObj(String::valueOf).collect(joining(".", "10.", ""));
    }
    Matcher number = NUMBER.matcher(model);
    if (number.matches()) {
      return number(number.group(1), Objects.toString(number.group(2), ""));
    }
    if (HEX.matcher(model).matches()) {
      return (random, extra) -> hex(model.replace("...", ""), random);
    }
    return model.codePoints().anyMatch(Character::isLetterOrDigit)
        ? (random, extra) -> text(model, random) + word(random, extra)
        : WORD;
  }

  /** The forms for a field that has a scalar type: its format, its examples, and any that fits. */
  static List<Lookalike> forField(
      SchemaNode node, Collection<String> examples, ExpectedSchema schema) {
    List<Lookalike> forms = new ArrayList<>();
    if (!node.format().isEmpty()) {
      forms.add(TimeLookalikes.inFormatOf(node));
    }
    examples.forEach(example -> forms.add(of(example)));
    forms.add(of(Placeholders.textFor(node, schema)));
    if (node.type().isNumeric()) {
      // The first is for a DECIMAL with no whole digits, and the second for a crowded TINYINT.
      forms.addAll(List.of(of("0.1"), of("-1")));
    }
    return forms;
  }

  /** A year stays one, and a count since 1970 keeps its unit. */
  private static Lookalike number(String model, String exponent) {
    return (random, extra) -> {
      if (extra == 0 && exponent.isEmpty() && YEAR.matcher(model).matches()) {
        return String.valueOf(TimeLookalikes.year(random, 0));
      }
      StringBuilder number = new StringBuilder(model);
      int[] digits =
          IntStream.range(0, model.length()).filter(at -> isDigit(model.charAt(at))).toArray();
      for (int at : digits) {
        number.setCharAt(at, digit(random, at == digits[0] ? 1 : 0));
      }
      if (digits.length > 1 && model.charAt(digits[0]) == '0') {
        number.setCharAt(digits[0], '0'); // As in 0.5, or in the code 007.
      } else if (FormatGuess.isRecentCount(model)) {
        number.replace(0, 2, "1" + random.nextInt(8));
      }
      // Grouped digits can only grow at the front, and a code only at the end.
      int at = random.nextBoolean() ? digits[0] : digits[digits.length - 1] + 1;
      for (int i = 0; i < extra; i++) {
        number.insert(at, digit(random, 1));
      }
      return exponent.isEmpty() ? number.toString() : number + exponent + digit(random, 1);
    };
  }

  private static String hex(String model, SplittableRandom random) {
    StringBuilder hex = new StringBuilder();
    for (int i = 0; i < model.length(); i++) {
      char c = model.charAt(i);
      hex.append(c == '-' || c == ':' ? c : Character.forDigit(random.nextInt(16), 16));
    }
    boolean lowerCase = model.equals(model.toLowerCase(Locale.ROOT));
    return lowerCase ? hex.toString() : hex.toString().toUpperCase(Locale.ROOT);
  }

  /** The result is ASCII on one line, which any encoding and any dialect of CSV holds. */
  private static String text(String model, SplittableRandom random) {
    StringBuilder text = new StringBuilder();
    int letters = 0;
    for (int c : model.strip().codePoints().limit(MAX_TEXT_LENGTH).toArray()) {
      if (isDigit(c)) {
        text.append(digit(random, 0));
      } else if (c < ' ' || Character.isSpaceChar(c)) {
        text.append(' ');
      } else if (c <= '~' && !Character.isLetter(c)) {
        text.append((char) c);
      } else {
        char letter = letter(random, letters++);
        text.append(Character.isUpperCase(c) ? Character.toUpperCase(letter) : letter);
      }
    }
    return text.toString().strip();
  }

  private static String word(SplittableRandom random, int length) {
    StringBuilder word = new StringBuilder();
    while (word.length() < length) {
      word.append(letter(random, word.length()));
    }
    return word.toString();
  }

  /** Consonants and vowels take turns, so that the result reads as a word. */
  private static char letter(SplittableRandom random, int position) {
    String letters = position % 2 == 0 ? CONSONANTS : VOWELS;
    return letters.charAt(random.nextInt(letters.length()));
  }

  private static char digit(SplittableRandom random, int least) {
    return (char) ('0' + random.nextInt(least, 10));
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
