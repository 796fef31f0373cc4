package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.SchemaNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A hint's path with wildcards. In a key outside back quotes, {@code *} is any run of characters,
 * and the step {@code **} is any number of levels. Matching follows all the steps that a path can
 * have reached at once, as an NFA does, so it never backtracks.
 */
final class PathPattern {
  private static final String ANY_LEVELS = "**";

  /** The path with its stars read as plain characters. */
  final FieldPath literal;

  private final List<FieldPath> steps;

  /** For each step, the texts around its stars, or an empty list if it has no wildcard. */
  private final List<List<String>> globs = new ArrayList<>();

  private PathPattern(String text) {
    this.literal = FieldPath.parse(text);
    this.steps = literal.steps();
    // With the quoted keys emptied, each star that is left is a wildcard.
    for (FieldPath step : FieldPath.parse(text.replaceAll("`[^`]*`", "``")).steps()) {
      boolean starred = !step.isElement() && step.key().contains("*");
      globs.add(starred ? List.of(step.key().split("\\*", -1)) : List.of());
    }
  }

  /** The pattern, or nothing if the text has no wildcard or is no path. */
  static Optional<PathPattern> of(String text) {
    try {
      return Optional.of(text)
          .filter(path -> path.contains("*"))
          .map(PathPattern::new)
          .filter(pattern -> pattern.globs.stream().anyMatch(glob -> !glob.isEmpty()));
    } catch (IllegalArgumentException noPath) {
      return Optional.empty(); // HintTree reports it, as it does for an exact path.
    }
  }

  /** Whether the last key is written out, as in {@code **.user} and {@code **.users[]}. */
  boolean spellsOutLastKey() {
    int last = steps.size() - 1;
    while (steps.get(last).isElement()) {
      last--;
    }
    return globs.get(last).isEmpty();
  }

  /** The nodes of the record that match, in the schema's order. */
  List<SchemaNode> matchesIn(SchemaNode record) {
    List<SchemaNode> matches = new ArrayList<>();
    BitSet start = new BitSet();
    reach(start, 0);
    collect(record, start, matches);
    return matches;
  }

  boolean matches(FieldPath path) {
    BitSet reached = new BitSet();
    reach(reached, 0);
    for (FieldPath step : path.steps()) {
      reached = advance(reached, step);
    }
    return isMatch(reached, path);
  }

  /** A final ** gives the fields at every level, and not the elements between them. */
  private boolean isMatch(BitSet reached, FieldPath path) {
    return reached.get(steps.size()) && path.isElement() == literal.isElement();
  }

  /** {@code reached} has bit n set if the first n steps can match the parent's path. */
  private void collect(SchemaNode parent, BitSet reached, List<SchemaNode> matches) {
    for (SchemaNode node : parent.children()) {
      BitSet next = advance(reached, node.path());
      if (isMatch(next, node.path())) {
        matches.add(node);
      }
      if (!next.isEmpty()) {
        collect(node, next, matches);
      }
    }
  }

  private BitSet advance(BitSet reached, FieldPath path) {
    BitSet next = new BitSet();
    for (int i = reached.nextSetBit(0); i >= 0 && i < steps.size(); i = reached.nextSetBit(i + 1)) {
      if (isAnyLevels(i)) {
        reach(next, i);
      } else if (matchesStep(i, path)) {
        reach(next, i + 1);
      }
    }
    return next;
  }

  /** A {@code **} may stand for no level, so to reach it is to reach the step after it too. */
  private void reach(BitSet reached, int step) {
    for (int i = step; !reached.get(i); i++) {
      reached.set(i);
      if (!isAnyLevels(i)) {
        return;
      }
    }
  }

  private boolean isAnyLevels(int step) {
    return step < steps.size()
        && !globs.get(step).isEmpty()
        && steps.get(step).key().equals(ANY_LEVELS);
  }

  private boolean matchesStep(int index, FieldPath path) {
    FieldPath step = steps.get(index);
    if (step.isElement() || path.isElement()) {
      return step.isElement() && path.isElement();
    }
    List<String> glob = globs.get(index);
    return glob.isEmpty() ? step.key().equals(path.key()) : matchesKey(glob, path.key());
  }

  /** Taking each middle part at its first place leaves the most room for the rest. */
  private static boolean matchesKey(List<String> parts, String key) {
    if (!key.startsWith(parts.get(0))) {
      return false;
    }
    int at = parts.get(0).length();
    for (String part : parts.subList(1, parts.size() - 1)) {
      int found = key.indexOf(part, at);
      if (found < 0) {
        return false;
      }
      at = found + part.length();
    }
    String last = parts.get(parts.size() - 1);
    return key.endsWith(last) && key.length() - last.length() >= at;
  }
}
