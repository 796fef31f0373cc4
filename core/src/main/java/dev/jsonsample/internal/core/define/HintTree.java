package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Parses an annotation's hints into {@link HintNode}s, and reports errors that need no sample. */
final class HintTree {
  private final HintNode root = new HintNode(FieldPath.ROOT, Anchor.ANNOTATION);
  private final SampleRequest request;
  private final Diagnostics report;

  /** The hints that have had no error so far. */
  private final List<HintRequest> valid;

  private HintTree(SampleRequest request, Diagnostics report) {
    this.request = request;
    this.report = report;
    this.valid = new ArrayList<>(request.hints);
  }

  /** The node of the record itself. */
  static HintNode of(SampleRequest request, Diagnostics report) {
    HintTree tree = new HintTree(request, report);
    tree.forEachValid(tree::insert);
    // This needs every type, and a later hint may give one.
    tree.forEachValid(tree::checkAndSetFormat);
    // And this needs every format.
    tree.forEachValid(hint -> HintFormats.setFirstYear(tree.nodeOf(hint), hint.firstYear));
    if (!report.hasErrors()) {
      HintFormats.warnOfTwoDigitYears(tree.root, report);
    }
    return tree.root;
  }

  /** Runs a step for each valid hint. A hint that fails it is reported, and gets no later step. */
  private void forEachValid(Consumer<HintRequest> step) {
    for (HintRequest hint : List.copyOf(valid)) {
      try {
        step.accept(hint);
      } catch (InvalidHintException e) {
        String reason = String.valueOf(e.getMessage());
        report.add(Problem.INVALID_HINT, hint.anchor, hint.path, reason, e.remedy);
        valid.remove(hint);
      }
    }
  }

  private void insert(HintRequest hint) {
    FieldPath path = parsePath(hint.path);
    HintNode node = root;
    for (FieldPath step : path.steps()) {
      node = node.child(step, hint.anchor);
      node.added |= hint.add || request.isHandWritten();
    }
    node.explicit = true;
    node.anchor = hint.anchor;
    if (!hint.type.isEmpty()) {
      node.setType(DdlParser.parse(hint.type, path.depth()), hint.anchor);
    }
    if (path.isElement() && (hint.required || !hint.name.isEmpty() || !hint.comment.isEmpty())) {
      throw new InvalidHintException(
          "name, comment and required belong to a field, and [] is an element",
          "Give them in a hint whose path ends in a key");
    }
    node.setFieldRules(hint.required, hint.comment);
    if (!hint.name.isEmpty()) {
      node.name = node.requireSame("name", node.name, hint.name);
    }
    if (!hint.typeName.isEmpty()) {
      node.typeName = node.requireSame("type name", node.typeName, hint.typeName);
    }
  }

  private static FieldPath parsePath(String text) {
    try {
      if (text.isEmpty()) {
        throw new IllegalArgumentException("its path is empty");
      }
      FieldPath path = FieldPath.parse(text);
      DdlParser.checkDepth(path.depth());
      return path;
    } catch (IllegalArgumentException e) {
      throw new InvalidHintException(
          String.valueOf(e.getMessage()),
          "Join keys by dots, as in items[].id, and put a key that is empty or holds a dot or a"
              + " bracket in back quotes");
    }
  }

  private void checkAndSetFormat(HintRequest hint) {
    HintNode node = nodeOf(hint);
    if ((hint.add || request.isHandWritten()) && node.type() == null && node.children().isEmpty()) {
      throw new InvalidHintException(
          "a field that no sample shows needs a type", "Give one, as in type = \"STRING\"");
    }
    if (hint.format.isEmpty()) {
      return;
    }
    Type scalar = node.scalar();
    if (request.csv && scalar != null && scalar.isNumeric()) {
      HintFormats.setNumberStyle(node, hint.format);
    } else {
      HintFormats.setTimeFormat(node, hint.format);
    }
  }

  /** Follows a hint's path. Each step must be one that the type hinted above it has. */
  private HintNode nodeOf(HintRequest hint) {
    HintNode parent = root;
    for (FieldPath step : FieldPath.parse(hint.path).steps()) {
      Type type = parent.type();
      boolean reachable =
          type == null
              || (step.isElement()
                  ? type.element() != null
                  : type instanceof Struct && parent.admits(step.key()));
      if (!reachable) {
        throw new InvalidHintException(
            "another hint makes " + parent.path + " a " + parent.typeText() + " with no " + step,
            "Use [] to step into an ARRAY or a MAP, and a key to step into a STRUCT that has it");
      }
      parent = parent.child(step, hint.anchor);
    }
    return parent;
  }
}
