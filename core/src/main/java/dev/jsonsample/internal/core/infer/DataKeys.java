package dev.jsonsample.internal.core.infer;

import java.util.Set;
import java.util.regex.Pattern;

/** Detects a JSON object whose keys are data, such as ids or dates, and not field names. */
public final class DataKeys {
  /** So many keys with values of one type are a look-up table, whatever their spelling. */
  private static final int TABLE_SIZE = 100;

  /** Field names hold small numbers ({@code line2}, {@code p99}); ids hold longer ones. */
  private static final int DIGITS_OF_AN_ID = 3;

  /** A date or a UUID gives itself away even as an object's only key. */
  private static final int DIGITS_OF_A_LONE_ID = 8;

  /** Ids may share their object with a few names, such as {@code total}. */
  private static final double SHARE_OF_IDS = 0.8;

  private static final Pattern ADDRESS =
      Pattern.compile("^/|^https?://|\\w@\\w|^\\d{1,3}(\\.\\d{1,3}){3}$");

  /** The commonest field names that do hold a long number. */
  private static final Pattern DIGEST_NAME = Pattern.compile("(?i)sha[-_]?\\d{3}");

  private DataKeys() {}

  /** Whether the keys of the objects that a profile has seen look like data. */
  public static boolean in(ValueProfile profile) {
    return areIds(profile.fields().keySet())
        || (profile.fieldCount() >= TABLE_SIZE && hasValuesOfOneType(profile));
  }

  /** Whether their spelling alone says so. */
  public static boolean areIds(Set<String> keys) {
    if (keys.size() <= 1) {
      return keys.stream().anyMatch(key -> digits(key) >= DIGITS_OF_A_LONE_ID);
    }
    return keys.stream().filter(DataKeys::looksLikeId).count() >= SHARE_OF_IDS * keys.size();
  }

  private static boolean looksLikeId(String key) {
    long digits = digits(key);
    return (digits >= DIGITS_OF_AN_ID && !DIGEST_NAME.matcher(key).matches())
        || (digits > 0 && key.chars().noneMatch(Character::isLetter))
        || isAddress(key);
  }

  /** Whether the text is a path, a URL, a mail address or an IPv4 address. */
  public static boolean isAddress(String text) {
    return ADDRESS.matcher(text).find();
  }

  private static long digits(String key) {
    return key.chars().filter(Character::isDigit).count();
  }

  private static boolean hasValuesOfOneType(ValueProfile profile) {
    return profile.fields().values().stream()
            .flatMap(value -> Inference.jsonTypes(value).stream())
            .map(Kind::family)
            .distinct()
            .count()
        == 1;
  }
}
