package dev.jsonsample.internal.core.infer;

import dev.jsonsample.internal.core.json.parse.JsonCursor;
import dev.jsonsample.internal.core.json.parse.Key;
import dev.jsonsample.internal.core.json.parse.KeyMatcher;
import dev.jsonsample.internal.core.json.parse.ValueSkipper;
import dev.jsonsample.internal.core.text.Location;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Adds JSON values to profiles, for samples and for drift alike. The syntax of a value must have
 * been checked. Adding a value twice changes nothing, so a walk that was stopped can be repeated.
 */
public final class JsonProfiler {
  /** The deepest nesting of a schema. The record is the first level. */
  public static final int MAX_LEVELS = 64;

  /** What the caller knows of the input, and how it keeps a profile within bounds. */
  public interface Context {
    /** The location of an index in the cursor's bytes. Within a walk, indexes only rise. */
    Location locate(int index);

    /** The profile for a key that the object has not had before, or null to stop the walk. */
    @Nullable ValueProfile newField(ValueProfile object, String key, int valueIndex);

    /** A container opens below {@link #MAX_LEVELS}. Unless this throws, it counts as text. */
    default void tooDeep(int index) {}
  }

  private final JsonCursor in;
  private final Context context;
  private final ScalarKinds scalars;
  private final ValueSkipper skipper;
  private final IdentityHashMap<ValueProfile, KeyMatcher> matchers = new IdentityHashMap<>();

  public JsonProfiler(JsonCursor in, boolean inferTemporal, Context context) {
    this.in = in;
    this.context = context;
    this.scalars = new ScalarKinds(in, inferTemporal);
    this.skipper = new ValueSkipper(in);
  }

  /**
   * Adds and passes the value at the cursor, which lies inside {@code depth} objects and arrays.
   * Returns false if the context stopped the walk.
   */
  public boolean add(ValueProfile profile, int depth) {
    if (!isAtContainer()) {
      addScalar(profile);
      return true;
    }
    if (depth >= MAX_LEVELS) {
      context.tooDeep(in.position());
      addExample(profile, Kind.TEXT, in.position());
      skipper.skip(depth);
      return true;
    }
    addKind(profile);
    return in.peek() == '{' ? addMembers(profile, depth + 1) : addElements(profile, depth + 1);
  }

  /** Adds the kind of the value at the cursor, and nothing inside it. The cursor stays. */
  public void addKind(ValueProfile profile) {
    int start = in.position();
    if (isAtContainer()) {
      addExample(profile, in.peek() == '{' ? Kind.OBJECT : Kind.ARRAY, start);
    } else {
      addScalar(profile);
      in.moveTo(start);
    }
  }

  /** Lets go of the profiles walked so far, for a caller that has merged some of them away. */
  public void forgetProfiles() {
    matchers.clear();
  }

  private boolean isAtContainer() {
    return in.peek() == '{' || in.peek() == '[';
  }

  private boolean addMembers(ValueProfile object, int depth) {
    KeyMatcher keys = matchers.computeIfAbsent(object, unused -> new KeyMatcher(in));
    Key key = keys.opening();
    while ((key = keys.next(key)) != null) {
      in.peekToken();
      ValueProfile values = object.isMap() ? object.asMap() : field(object, keys.nameOf(key));
      if (values == null || !add(values, depth)) {
        return false;
      }
    }
    return true;
  }

  /** The profile for the value at the cursor, which has this key. Null if the context stops. */
  public @Nullable ValueProfile field(ValueProfile object, String key) {
    ValueProfile known = object.knownField(key);
    return known == null ? context.newField(object, key, in.position()) : known;
  }

  private boolean addElements(ValueProfile array, int depth) {
    for (boolean more = in.enter(']'); more; more = in.nextItem(']')) {
      if (!add(array.elements(), depth)) {
        return false;
      }
    }
    return true;
  }

  private void addScalar(ValueProfile profile) {
    int start = in.position();
    Kind kind = scalars.pass(profile.has(Kind.TEXT));
    if (kind != Kind.DECIMAL_INTEGER) {
      addExample(profile, kind, start);
    } else if (scalars.digits() > profile.decimalDigits()) {
      profile.add(kind, exampleAt(kind, start));
    }
  }

  /** Values come in the order of the data, so only the first of a kind can be the earliest. */
  private void addExample(ValueProfile profile, Kind kind, int start) {
    if (!profile.has(kind)) {
      profile.add(kind, exampleAt(kind, start));
    }
  }

  private ValueExample exampleAt(Kind kind, int start) {
    int position = in.position();
    in.moveTo(start);
    skipper.skip(0);
    String text = JsonExamples.textOf(kind, in, start);
    in.moveTo(position);
    return new ValueExample(context.locate(start), text);
  }
}
