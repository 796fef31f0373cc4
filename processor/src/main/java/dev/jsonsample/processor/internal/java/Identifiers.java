package dev.jsonsample.processor.internal.java;

import java.util.Optional;
import java.util.Set;

/** What Java allows as a name. */
final class Identifiers {
  /** Leaves room for the suffix of a generated name, so that a hint can pin any of them. */
  private static final int MAX_LENGTH = NameWords.MAX_LENGTH + 10;

  private static final Set<String> KEYWORDS =
      Set.of(
          """
          _ abstract assert boolean break byte case catch char class const continue default do \
          double else enum extends false final finally float for goto if implements import \
          instanceof int interface long native new null package private protected public return \
          short static strictfp super switch synchronized this throw throws transient true try \
          void volatile while\
          """
              .split(" "));

  private Identifiers() {}

  /** Puts {@code _} before a leading digit and after a keyword. */
  static String legalize(String name) {
    if (Character.isDigit(name.charAt(0))) {
      return "_" + name;
    }
    return KEYWORDS.contains(name) ? name + "_" : name;
  }

  /** Why a name that a hint gives is no use as any Java name, if so. */
  static Optional<String> objectionTo(String name) {
    if (KEYWORDS.contains(name)) {
      return Optional.of("it is a Java keyword");
    }
    if (name.isEmpty()
        || Character.isDigit(name.charAt(0))
        || !name.chars().allMatch(c -> c == '_' || Character.isLetterOrDigit(c))) {
      return Optional.of("a name holds only letters, digits and _, and starts with no digit");
    }
    if (name.length() > MAX_LENGTH) {
      return Optional.of("it is longer than " + MAX_LENGTH + " characters");
    }
    return Optional.empty();
  }
}
