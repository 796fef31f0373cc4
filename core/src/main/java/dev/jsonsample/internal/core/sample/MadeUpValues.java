package dev.jsonsample.internal.core.sample;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.value.StyledNumber;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Chooses made-up values that the data does not have. Data may have more values than memory holds,
 * so it is the candidates that are kept, and a pass over the data strikes out those that it finds.
 * The choice depends on nothing but the forms, the paths and what is struck out.
 */
final class MadeUpValues {
  /** The data, as the text of each of its values and keys. */
  interface Data {
    void forEachValue(Consumer<String> action) throws IOException;
  }

  /** How much longer than its model each candidate is. Nearly always, one of these is free. */
  private static final int[] EXTRA = {0, 0, 0, 0, 1, 1, 2, 3, 4, 5, 6, 8};

  /** The second pass, for a value with no free candidate, has so many times as many. */
  private static final int SECOND_PASS_FACTOR = 50;

  private static final int TRIES_PER_CANDIDATE = 10;
  private static final NumberStyle[] STYLES = NumberStyle.values();

  private final Map<String, Wanted> wanted = new LinkedHashMap<>();
  private final Set<String> chosenKeys = new HashSet<>();
  private final StyledNumber number = new StyledNumber();

  /**
   * The value that has been chosen for a place. Before {@link #choose} this only notes what is
   * wanted, so a sample is written twice, and the first result thrown away.
   *
   * @param variant tells apart the values of one path
   * @param forms best first. Some value of one of them must fit
   */
  String value(
      FieldPath path, String variant, Supplier<List<Lookalike>> forms, Predicate<String> fits) {
    return wanted.computeIfAbsent(
            path + " " + variant, seed -> new Wanted(seed, path, forms.get(), fits, false))
        .text;
  }

  /** The same for a key like the model, which differs from all other keys. */
  String key(FieldPath path, int variant, String model) {
    return wanted.computeIfAbsent(
            path + " key " + variant,
            seed ->
                new Wanted(
                    seed, path, List.of(Lookalikes.of(model), Lookalikes.WORD), key -> true, true))
        .text;
  }

  /** Returns the paths where the data has every value that was tried, as it may for a TINYINT. */
  Set<FieldPath> choose(Data data) throws IOException {
    List<Wanted> open = new ArrayList<>(wanted.values());
    for (int factor : new int[] {1, SECOND_PASS_FACTOR}) {
      if (open.isEmpty()) {
        break;
      }
      Set<Object> free = new HashSet<>();
      for (Wanted value : open) {
        value.draw(factor);
        value.candidates.forEach(text -> forEachIdentity(text, free::add));
      }
      data.forEachValue(text -> forEachIdentity(text, free::remove));
      open.removeIf(value -> value.chooseFrom(free));
    }
    return open.stream()
        .map(value -> value.path)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Two values are the same if they have the same text, or are one number, as 1.50 and 1.5 are. */
  private void forEachIdentity(String text, Consumer<Object> action) {
    action.accept(text);
    if (!text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1))) {
      for (NumberStyle style : STYLES) {
        if (number.scan(text, style)) {
          action.accept(number.toDouble());
        }
      }
    }
  }

  /** One value to be made up. */
  private final class Wanted {
    final FieldPath path;
    final List<String> candidates = new ArrayList<>();
    String text = "";

    private final List<Lookalike> forms;
    private final Predicate<String> fits;
    private final boolean isKey;
    private final SplittableRandom random;

    Wanted(
        String seed, FieldPath path, List<Lookalike> forms, Predicate<String> fits, boolean isKey) {
      this.path = path;
      this.forms = forms;
      this.fits = fits;
      this.isKey = isKey;
      this.random = new SplittableRandom(seed.hashCode());
    }

    /** The first pass stops at the first form that gives any candidate. */
    void draw(int factor) {
      candidates.clear();
      for (Lookalike form : forms) {
        if (factor > 1 || candidates.isEmpty()) {
          for (int i = 0; i < EXTRA.length * factor; i++) {
            drawOne(form, EXTRA[i / factor]);
          }
        }
      }
    }

    private void drawOne(Lookalike form, int extra) {
      for (int tries = extra == 0 ? TRIES_PER_CANDIDATE : 2; tries > 0; tries--) {
        String candidate = form.next(random, extra);
        if (fits.test(candidate)) {
          candidates.add(candidate);
          return;
        }
      }
    }

    boolean chooseFrom(Set<Object> free) {
      for (String candidate : candidates) {
        List<Object> identities = new ArrayList<>();
        forEachIdentity(candidate, identities::add);
        text = candidate;
        if (free.containsAll(identities) && (!isKey || chosenKeys.add(candidate))) {
          return true;
        }
      }
      return false;
    }
  }
}
