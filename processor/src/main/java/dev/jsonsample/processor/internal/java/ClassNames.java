package dev.jsonsample.processor.internal.java;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.define.SharedStructs;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.NameWords;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Derives the Java class name and {@code Structs} constant of each nested struct from its path. */
final class ClassNames {
  private final String pojo;
  private final SharedStructs shared;
  private final Map<FieldPath, NameWords> wordsByPath = new HashMap<>();

  private ClassNames(String pojo, SharedStructs shared) {
    this.pojo = pojo;
    this.shared = shared;
  }

  static void assign(String pojo, List<FieldPath> structs, Naming naming) {
    ClassNames names = new ClassNames(pojo, naming.shared);
    NameScope scope =
        new NameScope(NameKind.CLASS, structs.stream().map(names::byDefault).toList(), naming);
    scope.takeHinted(names::objectionTo, (path, text) -> name(path, text, NameWords.of(text)));
    scope.prefer(
        comparing((Name name) -> naming.shared.definitionNameAt(name.path()).isEmpty())
            .thenComparingInt(name -> name.path().steps().size()));
    naming.collisions.addAll(scope.takeRest());
  }

  private Name byDefault(FieldPath path) {
    Optional<String> definition = shared.definitionNameAt(path);
    if (definition.isPresent()) {
      return name(path, definition.get(), NameWords.of(definition.get()));
    }
    NameWords words = wordsOf(path);
    String text = Identifiers.legalize(words.upperCamel());
    return name(path, text.equals(pojo) ? text + "_" : text, words);
  }

  /**
   * A class needs its file and its constant to itself. Classes that differ only by case would share
   * one file on the disks of macOS and Windows.
   */
  private static Name name(FieldPath path, String text, NameWords words) {
    String file = "$" + text.toLowerCase(Locale.ROOT);
    return new Name(path, text, List.of(file, Identifiers.legalize(words.upperSnake())));
  }

  static String constantOf(Name name) {
    return name.spellings().get(1);
  }

  private Optional<String> objectionTo(String name) {
    if (name.equals(pojo)) {
      return Optional.of("Java forbids a nested class the name of its outer class");
    }
    // A class called java or org would hide the package of that name.
    return Character.isLowerCase(name.charAt(0))
        ? Optional.of("a class name starts with a capital letter")
        : Optional.empty();
  }

  /** The classes in a shared class start with its name, which holds whatever paths it gains. */
  private NameWords prefixBelow(FieldPath struct) {
    return shared.sharedNameAt(struct).map(NameWords::of).orElseGet(() -> wordsOf(struct));
  }

  private NameWords wordsOf(FieldPath path) {
    if (path.isElement()) {
      return wordsOf(path.parent());
    }
    NameWords words = wordsByPath.get(path);
    if (words == null) {
      NameWords last = NameWords.of(path.key());
      words = path.parent().isRoot() ? last : prefixBelow(path.parent()).followedBy(last);
      wordsByPath.put(path, words);
    }
    return words;
  }
}
