package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.text.NameWords;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/** Java's rules for identifiers, by which generated names are checked. */
final class Identifiers {
  /** Leaves room for the suffix of a generated name, so that a hint can pin any of them. */
  private static final int MAX_LENGTH = NameWords.MAX_LENGTH + 10;

  private Identifiers() {}

  /** Puts {@code _} before a leading digit and after a keyword. */
  static String legalize(String name) {
    if (Character.isDigit(name.charAt(0))) {
      return "_" + name;
    }
    return SourceVersion.isKeyword(name) ? name + "_" : name;
  }

  /** Why a hinted name is not a legal Java name, or empty if it is one. */
  static Optional<String> objectionTo(String name) {
    if (SourceVersion.isKeyword(name)) {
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
