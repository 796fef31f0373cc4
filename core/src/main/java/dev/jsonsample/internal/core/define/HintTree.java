package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds the tree of an annotation's hints, and reports what is wrong with them in themselves. */
final class HintTree {
  private final HintNode root = new HintNode(FieldPath.ROOT, Anchor.ANNOTATION);
  private final boolean handWritten;
  private final boolean csv;
  private final Diagnostics report;

  private HintTree(SampleRequest request, Diagnostics report) {
    this.handWritten = request.isHandWritten();
    this.csv = request.csv != null;
    this.report = report;
  }

  /** The node of the record itself. */
  static HintNode of(SampleRequest request, Diagnostics report) {
    HintTree tree = new HintTree(request, report);
    Map<HintRequest, HintNode> nodes = new LinkedHashMap<>();
    for (HintRequest hint : request.hints) {
      tree.attempt(hint, () -> nodes.put(hint, tree.insert(hint)));
    }
    // These need every type, and a later hint may give one.
    nodes
        .entrySet()
        .removeIf(
            each ->
                !tree.attempt(each.getKey(), () -> tree.complete(each.getKey(), each.getValue())));
    // And this needs every format.
    nodes.forEach(
        (hint, node) -> {
          if (hint.firstYear != 0) {
            tree.attempt(hint, () -> HintFormats.setFirstYear(node, hint.firstYear));
          }
        });
    if (!report.hasErrors()) {
      HintFormats.warnOfTwoDigitYears(tree.root, report);
    }
    return tree.root;
  }

  /** Runs a step, and returns false if it finds the hint invalid. */
  private boolean attempt(HintRequest hint, Runnable step) {
    try {
      step.run();
      return true;
    } catch (InvalidHintException e) {
      report.add(
          Problem.INVALID_HINT, hint.anchor, hint.path, String.valueOf(e.getMessage()), e.remedy());
      return false;
    }
  }

  private HintNode insert(HintRequest hint) {
    FieldPath path = parsePath(hint.path);
    HintNode node = root;
    for (FieldPath step : path.steps()) {
      node = node.child(step, hint.anchor);
      if (hint.add || handWritten) {
        node.markAdded();
      }
    }
    node.markExplicit(hint.anchor);
    if (!hint.type.isEmpty()) {
      node.setType(DdlParser.parse(hint.type, path.steps().size()), hint.anchor);
    }
    if (path.isElement() && (hint.required || !hint.name.isEmpty() || !hint.comment.isEmpty())) {
      throw new InvalidHintException(
          "name, comment and required belong to a field, and [] is an element",
          "Give them in a hint whose path ends in a key");
    }
    node.setFieldRules(hint.required, hint.comment);
    if (!hint.name.isEmpty()) {
      node.name = node.agreed("name", node.name, hint.name);
    }
    if (!hint.typeName.isEmpty()) {
      node.typeName = node.agreed("type name", node.typeName, hint.typeName);
    }
    return node;
  }

  private static FieldPath parsePath(String text) {
    try {
      if (text.isEmpty()) {
        throw new IllegalArgumentException("its path is empty");
      }
      FieldPath path = FieldPath.parse(text);
      DdlParser.checkDepth(path.steps().size());
      return path;
    } catch (IllegalArgumentException e) {
      throw new InvalidHintException(
          String.valueOf(e.getMessage()),
          "Join keys by dots, as in items[].id, and put a key that is empty or holds a dot or a"
              + " bracket in back quotes");
    }
  }

  private void complete(HintRequest hint, HintNode node) {
    checkReachable(node.path(), hint.anchor);
    if ((hint.add || handWritten) && node.type() == null && node.children().isEmpty()) {
      throw new InvalidHintException(
          "a field that no sample shows needs a type", "Give one, as in type = \"STRING\"");
    }
    if (hint.format.isEmpty()) {
      return;
    }
    Type scalar = node.scalar();
    if (csv && scalar != null && scalar.isNumeric()) {
      HintFormats.setNumberStyle(node, hint.format);
    } else {
      HintFormats.setTimeFormat(node, hint.format);
    }
  }

  /** Each step must be one that the type hinted above it has. */
  private void checkReachable(FieldPath path, Anchor hint) {
    HintNode parent = root;
    for (FieldPath step : path.steps()) {
      Type type = parent.type();
      boolean reachable =
          type == null
              || (step.isElement()
                  ? type.element() != null
                  : type instanceof Struct && parent.admits(step.key()));
      if (!reachable) {
        throw new InvalidHintException(
            "another hint makes " + parent.path() + " a " + parent.typeText() + " with no " + step,
            "Use [] to step into an ARRAY or a MAP, and a key to step into a STRUCT that has it");
      }
      parent = parent.child(step, hint);
    }
  }
}
