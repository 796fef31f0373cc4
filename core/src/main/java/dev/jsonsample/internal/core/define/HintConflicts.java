package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers which hint gave each attribute of one path, so that a conflict can cite both hints. */
final class HintConflicts {
  private final FieldPath path;
  private final SharedClasses classes;
  private final Map<String, HintRequest> firstHints = new HashMap<>();

  HintConflicts(FieldPath path, SharedClasses classes) {
    this.path = path;
    this.classes = classes;
  }

  /** Returns the given value, or throws if an earlier hint for this path gave another. */
  <T> T requireSame(String what, @Nullable T earlier, T given, HintRequest hint) {
    check(what, hint, earlier == null || earlier.equals(given), () -> "\"" + earlier + "\"");
    return given;
  }

  /** Notes that a hint gives an attribute, and throws unless it agrees with the earlier value. */
  void check(String what, HintRequest hint, boolean agrees, Supplier<String> earlier) {
    HintRequest first = firstHints.computeIfAbsent(what, unused -> hint);
    if (agrees) {
      return;
    }
    String other =
        first.path.equals(hint.path) ? "another hint" : "the hint for \"" + first.path + "\"";
    String remedy =
        first.path.contains("*") && hint.path.contains("*")
            ? "Narrow one of the two, or settle it with an exact path, which wins over both"
            : "Keep one of the two";
    throw new InvalidHintException(
        other + " gives " + path + " the " + what + " " + earlier.get(),
        remedy
            + classes
                .nameAround(path)
                .map(name -> ": all structs named " + name + " share their hints")
                .orElse(""));
  }
}
