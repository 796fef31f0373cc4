package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.FieldRule;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says what is left of a wildcard hint at one of its matches, since an exact path wins. */
final class WildcardHints {
  private WildcardHints() {}

  /**
   * The hint without its type name, and without each attribute that an exact hint gives. The node
   * must have had no wildcard yet.
   */
  static HintRequest remainderAt(HintNode node, HintRequest wildcard) {
    List<HintRequest> exact = node.exactHints;
    Set<String> dropped = new HashSet<>(Set.of("typeName"));
    if (!wildcard.type.isEmpty()
        && !leavesRoom(node, DdlParser.parse(wildcard.type, node.path.depth()))) {
      // A format describes the type beside it, and a first year that format.
      dropped.addAll(Set.of("type", "format", "firstYear"));
    }
    if (!wildcard.format.isEmpty() && exact.stream().anyMatch(hint -> !hint.format.isEmpty())) {
      dropped.addAll(Set.of("format", "firstYear"));
    }
    if (exact.stream().anyMatch(hint -> hint.firstYear != 0)) {
      dropped.add("firstYear");
    }
    if (node.name != null) {
      dropped.add("name");
    }
    if (node.rules().has(FieldRule.COMMENT)) {
      dropped.add("comment");
    }
    return wildcard.without(dropped);
  }

  /** Whether the exact hints at and below a node still hold if it gets this type. */
  private static boolean leavesRoom(HintNode node, Type type) {
    return node.type() == null
        && (node.typeName == null || type.isContainer())
        && (type instanceof Struct || node.fields().stream().noneMatch(field -> field.onExactPath))
        && (type.element() != null || node.element() == null || !node.element().onExactPath);
  }

  /** Continues the remedy for a value that does not fit, if its type comes from a wildcard. */
  static String adviceToOverride(HintNode node, FieldPath path) {
    return node.wildcard == null
        ? ""
        : String.format(
            ". An exact path wins over the wildcard %s: @Hint(path = \"%s\", type = \"STRING\")",
            node.wildcard.path, Problem.inJavaLiteral(path));
  }

  /** Whether an exact hint with nothing but a path keeps all wildcards off the node. */
  static boolean isExempt(HintNode node) {
    return node.exactHints.stream().anyMatch(HintRequest::hasOnlyPath);
  }
}
