package dev.jsonsample.internal.core.define;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Location;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Stops profiling a JSON sample as soon as it passes the {@link Limits}, before it can fill the
 * heap. The path at fault is worked out only then, so that no path is kept while all is well.
 */
final class SizeGuard implements JsonProfiler.Context {
  private static final int MAX_KEY_LENGTH = 50_000;

  private final SampleScan scan;
  private final SampleProfiles profiles;
  private int fields;

  /** Guards the scan of one more sample into the profiles. */
  SizeGuard(SampleScan scan, SampleProfiles profiles) {
    this.scan = scan;
    this.profiles = profiles;
    this.fields = profiles.byPath().stream().mapToInt(each -> each.getValue().keyCount()).sum();
  }

  @Override
  public Location locate(int index) {
    return scan.locate(index);
  }

  @Override
  public ValueProfile newField(ValueProfile object, String key, int index) {
    if (key.length() > MAX_KEY_LENGTH) {
      String reason = "a key is longer than " + MAX_KEY_LENGTH + " characters";
      throw scan.sample.refusal(Problem.VALUE_TOO_LARGE, "", locate(index), reason);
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
    throw scan.sample.refusal(
        Problem.TOO_DEEP, path, locate(index), Limits.MAX_LEVELS, path.steps().get(0));
  }

  private Refusal tooWide(Problem problem, int limit, FieldPath path, int index) {
    return scan.sample.refusal(problem, path, locate(index), limit, Limits.remedyForWidth(path));
  }

  private FieldPath likeliestMap() {
    return pathWithMost(
        comparing(
                (Map.Entry<FieldPath, ValueProfile> at) ->
                    !at.getKey().isRoot() && DataKeys.in(at.getValue()))
            .thenComparingInt(at -> at.getValue().fieldCount()));
  }

  private FieldPath pathWithMost(Comparator<Map.Entry<FieldPath, ValueProfile>> order) {
    List<Map.Entry<FieldPath, ValueProfile>> all = profiles.byPath();
    for (int next = 0; next < all.size(); next++) {
      all.addAll(all.get(next).getValue().children(all.get(next).getKey()));
    }
    return Collections.max(all, order).getKey();
  }
}
