package dev.jsonsample.processor.internal.json;

import static java.util.Comparator.comparing;

import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.report.Refusal;
import dev.jsonsample.internal.core.define.schema.Limits;
import dev.jsonsample.internal.core.infer.DataKeys;
import dev.jsonsample.internal.core.infer.Shape;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Stops at the token that takes a shape past the {@link Limits}, before it can fill the heap. The
 * path at fault is worked out only then, so that no path has to be kept while all is well.
 */
final class SizeGuard {
  private record Located(FieldPath path, Shape shape) {
    int keys() {
      return shape.fieldCount();
    }
  }

  private final Shape record;
  private int fields;
  private int level;

  SizeGuard(Shape record) {
    this.record = record;
  }

  /** Forgets the levels that a broken sample left open. */
  void startSample() {
    level = 0;
  }

  /** Notes that an object or array opens. */
  void enter(SampleParser parser) {
    if (++level > Limits.MAX_LEVELS) {
      FieldPath path = deepest();
      throw parser.refusal(
          Problem.TOO_DEEP, path, parser.get(), Limits.MAX_LEVELS, path.steps().get(0));
    }
  }

  void leave() {
    level--;
  }

  /** The shape under a key, counted if it is new. */
  Shape field(Shape object, String key, SampleParser parser) {
    int known = object.fieldCount();
    Shape shape = object.field(key);
    if (object.fieldCount() > known) {
      if (known >= Limits.MAX_KEYS_IN_OBJECT) {
        throw tooWide(Problem.TOO_MANY_KEYS, Limits.MAX_KEYS_IN_OBJECT, pathOf(object), parser);
      }
      if (++fields > Limits.MAX_FIELDS) {
        throw tooWide(Problem.TOO_MANY_FIELDS, Limits.MAX_FIELDS, likeliestMap(), parser);
      }
    }
    return shape;
  }

  private static Refusal tooWide(Problem problem, int limit, FieldPath path, SampleParser parser) {
    return parser.refusal(problem, path, parser.get(), limit, Limits.remedyForWidth(path));
  }

  private FieldPath pathOf(Shape shape) {
    return all().stream().filter(at -> at.shape() == shape).findFirst().orElseThrow().path();
  }

  private FieldPath deepest() {
    return all().stream().max(comparing(at -> at.path().steps().size())).orElseThrow().path();
  }

  private FieldPath likeliestMap() {
    return all().stream()
        .max(
            comparing((Located at) -> !at.path().isRoot() && DataKeys.in(at.shape()))
                .thenComparingInt(Located::keys))
        .orElseThrow()
        .path();
  }

  private List<Located> all() {
    List<Located> all = new ArrayList<>(List.of(new Located(FieldPath.ROOT, record)));
    for (int next = 0; next < all.size(); next++) {
      Located at = all.get(next);
      for (Map.Entry<String, Shape> field : new TreeMap<>(at.shape().fields()).entrySet()) {
        all.add(new Located(at.path().child(field.getKey()), field.getValue()));
      }
      if (at.shape().hasElements()) {
        all.add(new Located(at.path().element(), at.shape().element()));
      }
    }
    return all;
  }
}
