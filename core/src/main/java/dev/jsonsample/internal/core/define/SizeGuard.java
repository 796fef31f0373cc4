package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Stops profiling JSON as soon as it passes the {@link Limits}, before it can fill the heap. The
 * path at fault is worked out only then, so that no path is kept while all is well.
 */
final class SizeGuard implements JsonProfiler.Context {
  private static final int MAX_KEY_LENGTH = 50_000;

  private final Anchor anchor;
  private final IntFunction<Location> locations;
  private final List<Map.Entry<FieldPath, ValueProfile>> profiles;
  private int fields;

  /**
   * Guards the scan of one more input into the profiles.
   *
   * @param locations gives the location of an index in the cursor's bytes
   */
  SizeGuard(
      Anchor anchor,
      IntFunction<Location> locations,
      List<Map.Entry<FieldPath, ValueProfile>> profiles) {
    this.anchor = anchor;
    this.locations = locations;
    this.profiles = profiles;
    this.fields = profiles.stream().mapToInt(each -> each.getValue().keyCount()).sum();
  }

  /** Refuses two profiles that are each within the limits, if their merger would not be. */
  static void checkMerger(ValueProfile into, ValueProfile other) {
    Location[] at = new Location[1];
    SizeGuard guard =
        new SizeGuard(Anchor.ANNOTATION, unused -> at[0], List.of(Map.entry(FieldPath.ROOT, into)));
    guard.addKeys(into, other, location -> at[0] = location);
  }

  private void addKeys(ValueProfile into, ValueProfile other, Consumer<Location> moveTo) {
    for (Map.Entry<FieldPath, ValueProfile> child : other.children(FieldPath.ROOT)) {
      FieldPath step = child.getKey();
      ValueProfile values = child.getValue();
      ValueProfile target;
      if (step.isElement()) {
        target = other.isMap() && values.equals(other.asMap()) ? into.asMap() : into.elements();
      } else {
        target = into.knownField(step.key());
        if (target == null) {
          moveTo.accept(values.firstExample().location());
          target = newField(into, step.key(), 0);
        }
      }
      addKeys(target, values, moveTo);
    }
  }

  @Override
  public Location locate(int index) {
    return locations.apply(index);
  }

  @Override
  public ValueProfile newField(ValueProfile object, String key, int index) {
    if (key.length() > MAX_KEY_LENGTH) {
      String reason = "a key is longer than " + MAX_KEY_LENGTH + " characters";
      throw new Refusal(Problem.VALUE_TOO_LARGE, anchor, "", locate(index), reason);
    }
    if (object.fieldCount() == Limits.MAX_KEYS_IN_OBJECT) {
      FieldPath path = pathWithMost(comparing(at -> at.getValue().equals(object)));
      throw tooWide(Problem.TOO_MANY_KEYS, Limits.MAX_KEYS_IN_OBJECT, path, index);
    }
    if (++fields > Limits.MAX_FIELDS) {
      throw tooWide(Problem.TOO_MANY_FIELDS, Limits.MAX_FIELDS, likeliestMap(), index);
    }
    return object.field(key);
  }

  @Override
  public void tooDeep(int index) {
    FieldPath path = pathWithMost(comparing(at -> at.getKey().depth()));
    throw new Refusal(
        Problem.TOO_DEEP, anchor, path, locate(index), Limits.MAX_LEVELS, path.steps().get(0));
  }

  private Refusal tooWide(Problem problem, int limit, FieldPath path, int index) {
    return new Refusal(problem, anchor, path, locate(index), limit, Limits.remedyForWidth(path));
  }

  private FieldPath likeliestMap() {
    return pathWithMost(
        comparing(
                (Map.Entry<FieldPath, ValueProfile> at) ->
                    !at.getKey().isRoot() && DataKeys.in(at.getValue()))
            .thenComparingInt(at -> at.getValue().fieldCount()));
  }

  private FieldPath pathWithMost(Comparator<Map.Entry<FieldPath, ValueProfile>> order) {
    List<Map.Entry<FieldPath, ValueProfile>> all = new ArrayList<>(profiles);
    for (int next = 0; next < all.size(); next++) {
      all.addAll(all.get(next).getValue().children(all.get(next).getKey()));
    }
    return Collections.max(all, order).getKey();
  }
}
