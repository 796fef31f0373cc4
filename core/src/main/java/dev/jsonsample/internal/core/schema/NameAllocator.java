package dev.jsonsample.internal.core.schema;

import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Hands out names that must be unique in one scope, such as the columns of a struct. A name has one
 * or more <i>spellings</i>, the forms of it that no other name may share. One that is taken gets
 * the first free suffix of {@code _2}, {@code _3} and so on.
 */
public final class NameAllocator {
  private static final Pattern SUFFIX = Pattern.compile("(_[0-9]{1,9})?");

  private final Map<String, FieldPath> owners = new HashMap<>();
  private final Map<String, Integer> lastSuffixes = new HashMap<>();

  /** The suffix, perhaps empty, that makes the given name of the wanted one, if any does. */
  public static Optional<String> suffixOf(String given, String wanted) {
    return Optional.of(given)
        .filter(name -> name.startsWith(wanted))
        .map(name -> name.substring(wanted.length()))
        .filter(SUFFIX.asMatchPredicate());
  }

  /** Takes the name with this suffix, and returns true, if it is free. */
  public boolean take(FieldPath owner, List<String> spellings, String suffix) {
    List<String> suffixed = spellings.stream().map(each -> each + suffix).collect(toList());
    if (ownerOf(suffixed).isPresent()) {
      return false;
    }
    suffixed.forEach(spelling -> owners.put(spelling, owner));
    return true;
  }

  /** Takes the name with its next free suffix, and returns that suffix. */
  public String takeSuffixed(FieldPath owner, String wanted, List<String> spellings) {
    String suffix;
    do {
      suffix = "_" + lastSuffixes.merge(wanted, 2, (last, two) -> last + 1);
    } while (!take(owner, spellings, suffix));
    return suffix;
  }

  public Optional<FieldPath> ownerOf(List<String> spellings) {
    return spellings.stream().map(owners::get).filter(Objects::nonNull).findFirst();
  }
}
