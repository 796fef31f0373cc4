package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.NameAllocator;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.processor.internal.java.Naming.Collision;
import dev.jsonsample.processor.internal.java.Naming.UnusableName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Hands out generated names that must be unique, such as the properties of one class. Names that
 * the baseline fixes go first, then names from hints, then each default name that is still free.
 * The rest get the suffixes {@code _2}, {@code _3}, so a collision renames nothing but the paths
 * that collide.
 */
final class NameScope {
  private final NameKind kind;
  private final Naming naming;
  private final List<Name> unnamed;
  private final NameAllocator names = new NameAllocator();

  /** A scope for the paths of these default names, in which the pinned ones are already taken. */
  NameScope(NameKind kind, List<Name> defaults, Naming naming) {
    this.kind = kind;
    this.naming = naming;
    this.unnamed = new ArrayList<>(defaults);
    // Two pins clash only if a hint was removed. The recorded one is the name that was in use.
    unnamed.removeIf(name -> takePinned(name, /* recorded= */ true));
    unnamed.removeIf(name -> takePinned(name, /* recorded= */ false));
  }

  /** A pin can only be the default name or that with a suffix, whatever the baseline says. */
  private boolean takePinned(Name byDefault, boolean recorded) {
    NameKey key = kind.at(byDefault.path());
    Naming.Pin pin = naming.pins.get(key);
    if (pin == null || pin.recorded() != recorded) {
      return false;
    }
    String pinned = pin.name();
    Optional<String> suffix = NameAllocator.suffixOf(pinned, byDefault.text());
    if (suffix.isEmpty()) {
      // A class's default name changes when it, or one around it, becomes or stops being shared.
      if (kind != NameKind.CLASS) {
        String reason =
            "is not " + Excerpt.of(byDefault.text()) + " or that with a suffix such as _2";
        naming.unusablePins.add(new UnusableName(key, pinned, reason));
      }
      return false;
    }
    return takeIfFree(byDefault.withSuffix(suffix.get()));
  }

  /**
   * Takes the names that hints give, and records why any cannot be used.
   *
   * @param objection why a legal identifier is refused in this scope, if it is
   */
  void takeHinted(
      Function<String, Optional<String>> objection, BiFunction<FieldPath, String, Name> toName) {
    unnamed.removeIf(
        byDefault -> {
          NameKey key = kind.at(byDefault.path());
          String hinted = naming.hints.get(key);
          if (hinted == null) {
            return false;
          }
          Optional<String> reason =
              Identifiers.objectionTo(hinted)
                  .or(() -> objection.apply(hinted))
                  .or(() -> ownerOf(toName.apply(key.path(), hinted)).map(this::clashWith));
          reason.ifPresent(text -> naming.unusableHints.add(new UnusableName(key, hinted, text)));
          return reason.isEmpty() && takeIfFree(toName.apply(key.path(), hinted));
        });
  }

  private String clashWith(FieldPath owner) {
    boolean pinned = naming.pins.containsKey(kind.at(owner));
    return "it clashes with that of " + owner + (pinned ? ", which the baseline pins" : "");
  }

  /** Lets the first in this order win a collision, instead of the first in the schema. */
  void prefer(Comparator<Name> order) {
    unnamed.sort(order);
  }

  /** Names the other paths, and returns their collisions. */
  List<Collision> takeRest() {
    unnamed.removeIf(this::takeIfFree);
    List<Collision> collisions = new ArrayList<>();
    for (Name wanted : unnamed) {
      Name given =
          wanted.withSuffix(names.takeSuffixed(wanted.path(), wanted.text(), wanted.spellings()));
      naming.names.put(kind.at(given.path()), given);
      FieldPath owner = ownerOf(wanted).orElseThrow();
      collisions.add(new Collision(kind.at(wanted.path()), given.text(), owner, wanted.text()));
    }
    return collisions;
  }

  private boolean takeIfFree(Name name) {
    if (!names.take(name.path(), name.spellings(), "")) {
      return false;
    }
    naming.names.put(kind.at(name.path()), name);
    return true;
  }

  private Optional<FieldPath> ownerOf(Name name) {
    return names.ownerOf(name.spellings());
  }
}
