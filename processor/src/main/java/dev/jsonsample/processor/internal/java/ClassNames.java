package dev.jsonsample.processor.internal.java;

import static java.util.Comparator.comparingInt;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.processor.internal.java.NameScope.Wish;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Names the class and the {@code Structs} constant of each struct by its path. */
final class ClassNames {
  private static final int CONSTANT_IN_FOOTPRINT = 1;

  private final String outerName;
  private final Map<FieldPath, NameWords> wordsByPath = new HashMap<>();

  record Name(String simple, String constant) {}

  private ClassNames(String outerName) {
    this.outerName = outerName;
  }

  /** The name for each path. That of the root is {@code outerName}. */
  static Map<FieldPath, Name> assign(
      String outerName,
      Collection<FieldPath> paths,
      Map<FieldPath, String> hints,
      NamingResults findings) {
    List<FieldPath> nested = paths.stream().filter(path -> !path.isRoot()).toList();
    NameScope scope = new NameScope("typeName", findings);
    List<Wish> wishes = new ClassNames(outerName).pinOrWish(nested, hints, scope);
    wishes.sort(comparingInt(wish -> wish.path().steps().size()));
    scope.grantAll(wishes).forEach(findings::add);

    Map<FieldPath, Name> names = new HashMap<>();
    names.put(FieldPath.ROOT, new Name(outerName, "SCHEMA"));
    for (FieldPath path : nested) {
      Wish granted = scope.grantedTo(path);
      names.put(path, new Name(granted.name(), granted.footprint().get(CONSTANT_IN_FOOTPRINT)));
    }
    return names;
  }

  private List<Wish> pinOrWish(
      List<FieldPath> paths, Map<FieldPath, String> hints, NameScope scope) {
    List<Wish> wishes = new ArrayList<>();
    for (FieldPath path : paths) {
      String hinted = hints.get(path);
      if (hinted == null
          || !scope.pin(
              path, hinted, this::objectionTo, name -> wish(path, name, NameWords.of(name)))) {
        NameWords words = wordsOf(path);
        String name = Identifiers.legalize(words.upperCamel());
        wishes.add(wish(path, name.equals(outerName) ? name + "_" : name, words));
      }
    }
    return wishes;
  }

  /** Classes that differ only by case would share one file on the disks of macOS and Windows. */
  private static Wish wish(FieldPath path, String name, NameWords words) {
    String file = "$" + name.toLowerCase(Locale.ROOT);
    return new Wish(path, name, List.of(file, Identifiers.legalize(words.upperSnake())));
  }

  private Optional<String> objectionTo(String name) {
    if (name.equals(outerName)) {
      return Optional.of("Java forbids a nested class the name of its outer class");
    }
    // A class called java or org would hide the package of that name.
    return Character.isLowerCase(name.charAt(0))
        ? Optional.of("a class name starts with a capital letter")
        : Optional.empty();
  }

  private NameWords wordsOf(FieldPath path) {
    if (path.isElement()) {
      return wordsOf(path.parent());
    }
    NameWords words = wordsByPath.get(path);
    if (words == null) {
      NameWords own = NameWords.of(path.key());
      words = path.parent().isRoot() ? own : wordsOf(path.parent()).followedBy(own);
      wordsByPath.put(path, words);
    }
    return words;
  }
}
