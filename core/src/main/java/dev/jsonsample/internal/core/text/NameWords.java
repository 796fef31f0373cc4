package dev.jsonsample.internal.core.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Splits a key or a path into the lower-case ASCII words from which Java names are built: {@code
 * user_id} gives "user" and "id". Users' code depends on the result, so these rules must never
 * change.
 */
public final class NameWords {
  /** Keeps the name of a class file, which repeats the outer class, within what disks allow. */
  public static final int MAX_LENGTH = 100;

  private static final int HASH_LENGTH = "x01234567".length();

  /** In turn: a plural acronym ({@code IDs}), an acronym, and a word with any digits. */
  private static final Pattern WORD =
      Pattern.compile("[A-Z]{2,}+s(?![a-z])|[A-Z]+(?![a-z])(?:[0-9][a-z0-9]*)?|[A-Z]?[a-z0-9]+");

  /** The Latin letters that are not a plain letter with an accent. */
  private static final Map<Integer, String> LATIN_LETTERS =
      Map.of(
          (int) 'ß', "ss", (int) 'æ', "ae", (int) 'œ', "oe", (int) 'ø', "o", (int) 'ł', "l",
          (int) 'đ', "d", (int) 'ð', "d", (int) 'þ', "th", (int) 'ı', "i");

  private final List<String> words;

  private NameWords(List<String> words) {
    this.words = capped(words);
  }

  public static NameWords of(String key) {
    List<String> words = split(toAscii(key));
    if (words.isEmpty()) {
      words = split(key.codePoints().mapToObj(NameWords::nameOfSymbol).collect(joining(" ")));
    }
    return new NameWords(words.isEmpty() ? List.of("empty") : words);
  }

  public NameWords followedBy(NameWords next) {
    return new NameWords(Stream.concat(words.stream(), next.words.stream()).collect(toList()));
  }

  public String lowerCamel() {
    return words.get(0) + words.stream().skip(1).map(NameWords::capitalize).collect(joining());
  }

  public String upperCamel() {
    return capitalize(lowerCamel());
  }

  public String upperSnake() {
    return String.join("_", words).toUpperCase(Locale.ROOT);
  }

  public static String capitalize(String name) {
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  private static List<String> split(String ascii) {
    return WORD.matcher(ascii)
        .results()
        .map(MatchResult::group)
        .map(word -> word.toLowerCase(Locale.ROOT))
        .collect(toList());
  }

  /** Drops accents, and spells a letter of another script as its code point. */
  private static String toAscii(String key) {
    StringBuilder ascii = new StringBuilder();
    key.codePoints().forEach(character -> ascii.append(toAscii(character)));
    return ascii.toString();
  }

  private static String toAscii(int character) {
    String text = Character.toString(character);
    if (character < 0x80) {
      return text;
    }
    if (Character.getType(character) == Character.NON_SPACING_MARK && character < 0x370) {
      return ""; // An accent that is stored apart from its letter.
    }
    String latin = LATIN_LETTERS.get(Character.toLowerCase(character));
    if (latin != null) {
      return Character.isUpperCase(character) ? latin.toUpperCase(Locale.ROOT) : latin;
    }
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\P{Alnum}", "");
    if (!plain.isEmpty()) {
      return plain;
    }
    return Character.isUnicodeIdentifierPart(character)
            && !Character.isIdentifierIgnorable(character)
        ? " " + codePoint(character) + " "
        : " ";
  }

  /** Unicode's name for ASCII punctuation, which every JDK spells alike. */
  private static String nameOfSymbol(int symbol) {
    return symbol >= ' ' && symbol <= '~' ? Character.getName(symbol) : codePoint(symbol);
  }

  private static String codePoint(int character) {
    return String.format(Locale.ROOT, "u%04x", character);
  }

  /** Cuts long words short, and ends them with a hash of the whole so that they stay distinct. */
  private static List<String> capped(List<String> words) {
    if (words.stream().mapToInt(String::length).sum() <= MAX_LENGTH) {
      return words;
    }
    List<String> kept = new ArrayList<>();
    int room = MAX_LENGTH - HASH_LENGTH;
    for (int i = 0; room > 0; i++) {
      String word = words.get(i);
      kept.add(word.substring(0, Math.min(room, word.length())));
      room -= word.length();
    }
    CRC32 hash = new CRC32();
    hash.update(String.join(" ", words).getBytes(US_ASCII));
    kept.add(String.format(Locale.ROOT, "x%08x", hash.getValue()));
    return kept;
  }
}
