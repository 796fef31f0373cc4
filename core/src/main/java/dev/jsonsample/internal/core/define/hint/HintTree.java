package dev.jsonsample.internal.core.define.hint;

import dev.jsonsample.internal.core.csv.cell.NumberReader;
import dev.jsonsample.internal.core.define.hint.HintNode.Attribute;
import dev.jsonsample.internal.core.define.hint.HintNode.Form;
import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.request.HintRequest;
import dev.jsonsample.internal.core.define.request.SampleRequest;
import dev.jsonsample.internal.core.define.schema.Limits;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.NumberStyle;
import dev.jsonsample.internal.core.schema.Type;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds the tree of an annotation's hints, and reports what is wrong with them in themselves. */
public final class HintTree {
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
  public static HintNode of(SampleRequest request, Diagnostics report) {
    HintTree tree = new HintTree(request, report);
    Map<HintRequest, HintNode> nodes = new LinkedHashMap<>();
    for (HintRequest hint : request.hints) {
      tree.attempt(hint, () -> nodes.put(hint, tree.insert(hint)));
    }
    // These need every type, and a later hint may give one.
    nodes.forEach((hint, node) -> tree.attempt(hint, () -> tree.complete(hint, node)));
    return tree.root;
  }

  static void checkDepth(FieldPath path) {
    if (path.steps().size() > Limits.MAX_LEVELS) {
      throw new InvalidHintException(
          "it reaches more than " + Limits.MAX_LEVELS + " levels deep",
          "Keep the deeper part as its JSON text, with the type STRING");
    }
  }

  private void attempt(HintRequest hint, Runnable step) {
    try {
      step.run();
    } catch (InvalidHintException e) {
      report.add(
          Problem.INVALID_HINT, hint.anchor, hint.path, String.valueOf(e.getMessage()), e.remedy());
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
    node.markWritten(hint.anchor);
    if (!hint.type.isEmpty()) {
      DdlParser.parse(hint.type, node, hint.anchor);
    }
    if (path.isElement() && (hint.required || !hint.name.isEmpty() || !hint.comment.isEmpty())) {
      throw new InvalidHintException(
          "name, comment and required belong to a field, and [] is an element",
          "Give them in a hint whose path ends in a key");
    }
    if (hint.required) {
      node.markRequired();
    }
    node.set(Attribute.NAME, hint.name);
    node.set(Attribute.TYPE_NAME, hint.typeName);
    node.set(Attribute.COMMENT, hint.comment);
    return node;
  }

  private static FieldPath parsePath(String text) {
    try {
      if (text.isEmpty()) {
        throw new IllegalArgumentException("its path is empty");
      }
      FieldPath path = FieldPath.parse(text);
      checkDepth(path);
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
    if ((hint.add || handWritten) && node.form() == null && node.children().isEmpty()) {
      throw new InvalidHintException(
          "a field that no sample shows needs a type", "Give one, as in type = \"STRING\"");
    }
    if (hint.format.isEmpty()) {
      return;
    }
    Type scalar = node.scalar();
    if (csv && scalar != null && NumberReader.reads(scalar)) {
      setNumberStyle(node, hint.format);
    } else {
      setFormat(node, hint.format);
    }
  }

  private static void setNumberStyle(HintNode node, String format) {
    try {
      node.set(Attribute.NUMBER_STYLE, NumberStyle.of(format).toString());
    } catch (IllegalArgumentException e) {
      throw new InvalidHintException(
          "the format \"" + format + "\" is no number style", "Use \"1,234.5\" or \"1.234,5\"");
    }
  }

  /** Each step must be one that the type hinted above it has. */
  private void checkReachable(FieldPath path, Anchor hint) {
    HintNode parent = root;
    for (FieldPath step : path.steps()) {
      Form form = parent.form();
      boolean reachable =
          step.isElement()
              ? form == null || form == Form.ARRAY || form == Form.MAP
              : form == null || (form == Form.STRUCT && parent.admits(step.key()));
      if (!reachable) {
        throw new InvalidHintException(
            "another hint makes " + parent.path() + " a " + parent.typeText() + " with no " + step,
            "Use [] to step into an ARRAY or a MAP, and a key to step into a STRUCT that has it");
      }
      parent = parent.child(step, hint);
    }
  }

  /** A format reaches through arrays and maps to the dates or times in them. */
  private static void setFormat(HintNode node, String format) {
    HintNode leaf = node;
    for (HintNode inner = node; inner != null; inner = inner.element()) {
      leaf = inner;
    }
    leaf.set(Attribute.FORMAT, format);
    try {
      if (leaf.temporalFormat() == null) {
        throw new InvalidHintException(
            "a format needs a date or time to describe",
            "Give the type DATE, TIMESTAMP or TIMESTAMP_NTZ");
      }
    } catch (IllegalArgumentException e) {
      throw new InvalidHintException(
          "the format \"" + format + "\" is no pattern (" + e.getMessage() + ")",
          "Use epochSeconds, epochMillis or a DateTimeFormatter pattern such as dd/MM/yyyy");
    }
  }
}
