package dev.jsonsample.internal.core.drift;

import dev.jsonsample.internal.core.drift.DriftSummary.Topic;
import dev.jsonsample.internal.core.infer.JsonProfiler;
import dev.jsonsample.internal.core.infer.Kind;
import dev.jsonsample.internal.core.infer.ValueExample;
import dev.jsonsample.internal.core.infer.ValueProfile;
import dev.jsonsample.internal.core.json.decode.Violation;
import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Scalar;
import dev.jsonsample.internal.core.schema.Type;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.internal.core.text.JsonText;
import dev.jsonsample.internal.core.text.Location;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds the JSON values that did not fit the schema to a {@link DriftSummary}. */
final class ViolationObserver implements JsonProfiler.Context {
  private final Map<FieldPath, Type> untyped;
  private final DriftSummary summary;
  private final IntFunction<Location> locations;
  private final JsonCursor in = new JsonCursor(/* lineEndsAreSpace= */ true);
  private final JsonProfiler profiler;

  /** The function gives the location of an index in the bytes of the current record. */
  ViolationObserver(ExpectedSchema schema, DriftSummary summary, IntFunction<Location> locations) {
    this.untyped = schema.untypedTypes();
    this.summary = summary;
    this.locations = locations;
    this.profiler = new JsonProfiler(in, schema.infersTemporal(), this);
  }

  /** Adds one violation, whose indexes are those of these bytes. */
  void observe(Violation violation, byte[] bytes) {
    in.pointTo(bytes, violation.start(), violation.end());
    in.startRecord();
    switch (violation.kind()) {
      case UNKNOWN_KEY:
        addNewKey(violation.path(), violation.start());
        break;
      case MISFIT:
        addMisfit(violation);
        break;
      case KEY_CASE:
        FieldPath variant = violation.path().parent().child(violation.key());
        summary.count(
            Topic.KEY_CASE,
            variant,
            1,
            () -> example(violation.start(), violation.path().toString()));
        break;
      case REPLACED:
        break; // As in a read, only the last value of a repeated key counts.
      case MISSING:
        String text = violation.start() == violation.end() ? "no such key" : "null";
        summary.count(Topic.MISSING, violation.path(), 1, () -> example(violation.start(), text));
        break;
    }
  }

  private void addNewKey(FieldPath path, int start) {
    ValueProfile keys = summary.profile(Topic.NEW_KEYS, path.parent());
    if (keys.count() == 0) {
      String text = "{" + JsonText.quote(Excerpt.shorten(path.key())) + ": ...}";
      keys.add(Kind.OBJECT, example(start, text));
    }
    keys.addCount(1);
    addWhole(() -> summary.fieldIfRoom(keys, path.key()), path, start);
  }

  private void addMisfit(Violation violation) {
    FieldPath path = violation.path();
    Type type = untyped.get(path);
    // An untyped STRING may come to hold anything, but an untyped MAP only objects.
    if (type == null || (type != Scalar.STRING && in.peek() != '{')) {
      // A container that does not fit makes a STRING of its field, whatever is inside it.
      ValueProfile values = summary.profile(Topic.MISFIT, path);
      profiler.addKind(values);
      values.addCount(1);
    } else if (type == Scalar.STRING || !isEmptyObject(violation)) {
      addWhole(() -> summary.profile(Topic.UNTYPED, path), path, violation.start());
    }
  }

  private static boolean isEmptyObject(Violation object) {
    return object.end() - object.start() == "{}".length();
  }

  /**
   * Adds the value and all inside it. A walk stops when the summary has no room for a key. Trimming
   * may merge away the profiles that the walk was in, so it then starts again from the top.
   */
  private void addWhole(Supplier<@Nullable ValueProfile> target, FieldPath path, int start) {
    ValueProfile values = target.get();
    while (values == null || !profiler.add(values, path.depth())) {
      summary.trim();
      profiler.forgetProfiles();
      in.moveTo(start);
      values = target.get();
    }
    values.addCount(1);
  }

  private ValueExample example(int index, String text) {
    return new ValueExample(locate(index), text);
  }

  @Override
  public Location locate(int index) {
    return locations.apply(index);
  }

  @Override
  public @Nullable ValueProfile newField(ValueProfile object, String key, int valueIndex) {
    return summary.fieldIfRoom(object, key);
  }
}
