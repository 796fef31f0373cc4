package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.schema.Struct;
import dev.jsonsample.internal.core.schema.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Parses an annotation's hints into {@link HintNode}s, and reports errors that need no sample. */
final class HintTree {
  private final SampleRequest request;
  private final HintTargets targets;
  private final Diagnostics report;
  private final HintNode root;

  /** The path of each hint. A wildcard has one entry for each match, with what is left of it. */
  private final Map<HintRequest, FieldPath> paths = new LinkedHashMap<>();

  /** The hints that have had an error, and get no later step. */
  private final Set<Anchor> failed = new HashSet<>();

  private HintTree(SampleRequest request, HintTargets targets, Diagnostics report) {
    this.request = request;
    this.targets = targets;
    this.report = report;
    this.root = new HintNode(FieldPath.ROOT, Anchor.ANNOTATION, new SharedClasses(targets.shared));
    for (HintRequest hint : request.hints) {
      if (!targets.matches.containsKey(hint)) {
        attempt(hint, () -> insertExact(hint));
      }
    }
    insertWildcards();
    targets.sourceNames.forEach(this::nameUnlessNamed);
    targets.shared.keySet().forEach(path -> root.descend(path, Anchor.ANNOTATION));
  }

  /** The node of the record itself. */
  static HintNode of(SampleRequest request, HintTargets targets, Diagnostics report) {
    HintTree tree = new HintTree(request, targets, report);
    // This needs every type, and a later hint may give one.
    tree.forEachValid(tree::checkAndSetFormat);
    // And this needs every format.
    tree.forEachValid((hint, node) -> HintFormats.setFirstYear(node, hint));
    if (!report.hasErrors()) {
      HintFormats.warnOfTwoDigitYears(tree.root, new HashSet<>(), report);
    }
    return tree.root;
  }

  /** The same with no formats, which change no path, and with no report. */
  static HintNode forTrial(SampleRequest request, HintTargets targets) {
    return new HintTree(request, targets, new Diagnostics()).root;
  }

  private void forEachValid(BiConsumer<HintRequest, HintNode> step) {
    paths.forEach(
        (hint, path) -> attempt(hint, () -> step.accept(hint, checkedNodeAt(path, hint))));
  }

  private void attempt(HintRequest hint, Runnable step) {
    try {
      if (!failed.contains(hint.anchor)) {
        step.run();
      }
    } catch (InvalidHintException e) {
      String reason = String.valueOf(e.getMessage());
      report.add(Problem.INVALID_HINT, hint.anchor, hint.path, reason, e.remedy);
      failed.add(hint.anchor);
    }
  }

  private void insertExact(HintRequest hint) {
    FieldPath path = parsePath(hint.path);
    HintNode node = root;
    for (FieldPath step : path.steps()) {
      node = node.child(step, hint.anchor);
      node.added |= request.adds(hint);
      node.onExactPath = true;
    }
    node.exactHints.add(hint);
    node.anchor = hint.anchor;
    node.writtenPath = path;
    insert(hint, node, path);
  }

  /**
   * All are weighed against the exact hints before any is inserted, so their order is no matter.
   */
  private void insertWildcards() {
    List<Runnable> insertions = new ArrayList<>();
    targets.matches.forEach(
        (hint, matches) ->
            matches.forEach(
                path ->
                    attempt(
                        hint,
                        () -> {
                          HintNode node = root.descend(path, hint.anchor);
                          if (!WildcardHints.isExempt(node)) {
                            HintRequest rest = WildcardHints.remainderAt(node, hint);
                            insertions.add(
                                () -> attempt(hint, () -> insertMatch(rest, node, path)));
                          }
                        })));
    targets.structs.forEach(
        (hint, structs) -> {
          for (FieldPath path : structs) {
            if (!isNamed(path)) {
              HintNode node = root.descend(path, hint.anchor);
              insertions.add(() -> attempt(hint, () -> node.setWildcardTypeName(hint)));
            }
          }
        });
    insertions.forEach(Runnable::run);
  }

  private void insertMatch(HintRequest hint, HintNode node, FieldPath path) {
    if (!hint.type.isEmpty()) {
      node.wildcard = hint;
      node.anchor = hint.anchor;
    }
    insert(hint, node, path);
  }

  private void nameUnlessNamed(FieldPath struct, String name) {
    if (!isNamed(struct)) {
      root.descend(struct, Anchor.ANNOTATION).typeName = name;
    }
  }

  /** Whether a hint names the struct, at its own path or at the arrays and maps around it. */
  private boolean isNamed(FieldPath struct) {
    HintNode node = root.descend(struct, Anchor.ANNOTATION);
    return node.typeName != null
        || WildcardHints.isExempt(node)
        || (struct.isElement() && isNamed(struct.parent()));
  }

  private void insert(HintRequest hint, HintNode node, FieldPath path) {
    paths.put(hint, path);
    if (!hint.type.isEmpty()) {
      node.setType(DdlParser.parse(hint.type, path.depth()), hint);
    }
    if (path.isElement() && (hint.required || !hint.name.isEmpty() || !hint.comment.isEmpty())) {
      throw new InvalidHintException(
          "name, comment and required belong to a field, and [] is an element",
          "Give them in a hint whose path ends in a key");
    }
    node.setFieldRules(hint.required, hint.comment, hint);
    if (!hint.name.isEmpty()) {
      node.name = node.conflicts.requireSame("name", node.name, hint.name, hint);
    }
    if (!hint.typeName.isEmpty()) {
      node.typeName = node.conflicts.requireSame("type name", node.typeName, hint.typeName, hint);
    }
  }

  static FieldPath parsePath(String text) {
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

  private void checkAndSetFormat(HintRequest hint, HintNode node) {
    boolean typed = node.type() != null || node.sharedClass != null || !node.children().isEmpty();
    if (request.adds(hint) && !typed) {
      throw new InvalidHintException(
          "a field that no sample shows needs a type", "Give one, as in type = \"STRING\"");
    }
    if (hint.format.isEmpty()) {
      return;
    }
    Type scalar = node.scalar();
    if (request.csv && scalar != null && scalar.isNumeric()) {
      HintFormats.setNumberStyle(node, hint);
    } else {
      HintFormats.setTimeFormat(node, hint);
    }
  }

  /** Follows a hint's path. Each step must be one that the type hinted above it has. */
  private HintNode checkedNodeAt(FieldPath path, HintRequest hint) {
    HintNode parent = root;
    for (FieldPath step : path.steps()) {
      Type type = parent.type();
      boolean reachable =
          step.isElement()
              ? type == null || type.element() != null
              : (type == null || type instanceof Struct) && parent.admits(step.key());
      if (!reachable) {
        String typeText = type == null ? "STRUCT" : parent.typeText();
        throw new InvalidHintException(
            "another hint makes " + step.parent() + " a " + typeText + " with no " + step,
            "Use [] to step into an ARRAY or a MAP, and a key to step into a STRUCT that has it");
      }
      parent = parent.child(step, hint.anchor);
    }
    return parent;
  }
}
