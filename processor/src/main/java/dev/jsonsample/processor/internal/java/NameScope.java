package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.processor.internal.java.NamingResults.Collision;
import dev.jsonsample.processor.internal.java.NamingResults.UnusableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Hands out names that must differ from each other: first to hints, then to each wish that is still
 * free, and only then with the suffixes {@code _2}, {@code _3}. So a collision renames nothing but
 * the paths that collide.
 */
final class NameScope {
  private final String attribute;
  private final NamingResults findings;
  private final Map<String, FieldPath> owners = new HashMap<>();
  private final Map<FieldPath, Wish> granted = new HashMap<>();
  private final Map<String, Integer> lastSuffixes = new HashMap<>();

  /**
   * A name that a path would like.
   *
   * @param footprint the spellings that the name takes from all others
   */
  record Wish(FieldPath path, String name, List<String> footprint) {
    Wish withSuffix(String suffix) {
      return new Wish(path, name + suffix, footprint.stream().map(s -> s + suffix).toList());
    }
  }

  /** The attribute is that of the hint which sets a name in this scope. */
  NameScope(String attribute, NamingResults findings) {
    this.attribute = attribute;
    this.findings = findings;
  }

  /**
   * Grants a hint's name and returns true, or reports why it cannot be used.
   *
   * @param objection what speaks against a legal identifier in this scope
   */
  boolean pin(
      FieldPath path,
      String name,
      Function<String, Optional<String>> objection,
      Function<String, Wish> toWish) {
    Optional<String> reason =
        Identifiers.objectionTo(name)
            .or(() -> objection.apply(name))
            .or(() -> ownerOf(toWish.apply(name)).map(owner -> "it clashes with that of " + owner));
    reason.ifPresentOrElse(
        text -> findings.add(new UnusableName(attribute, path, name, text)),
        () -> grant(toWish.apply(name)));
    return reason.isEmpty();
  }

  /** Grants all wishes, of which the earlier win, and returns the collisions that this took. */
  List<Collision> grantAll(List<Wish> wishes) {
    List<Wish> losers = new ArrayList<>();
    for (Wish wish : wishes) {
      if (ownerOf(wish).isEmpty()) {
        grant(wish);
      } else {
        losers.add(wish);
      }
    }
    List<Collision> collisions = new ArrayList<>();
    for (Wish wish : losers) {
      Wish given = withFreeSuffix(wish);
      grant(given);
      FieldPath owner = ownerOf(wish).orElseThrow();
      collisions.add(new Collision(attribute, wish.path(), given.name(), owner, wish.name()));
    }
    return collisions;
  }

  Wish grantedTo(FieldPath path) {
    return Objects.requireNonNull(granted.get(path));
  }

  private Wish withFreeSuffix(Wish wish) {
    Wish candidate;
    do {
      int suffix = lastSuffixes.merge(wish.name(), 2, (last, first) -> last + 1);
      candidate = wish.withSuffix("_" + suffix);
    } while (ownerOf(candidate).isPresent());
    return candidate;
  }

  private void grant(Wish wish) {
    wish.footprint().forEach(spelling -> owners.put(spelling, wish.path()));
    granted.put(wish.path(), wish);
  }

  private Optional<FieldPath> ownerOf(Wish wish) {
    return wish.footprint().stream().map(owners::get).filter(Objects::nonNull).findFirst();
  }
}
