package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.define.Anchor;
import dev.jsonsample.internal.core.define.Baseline;
import dev.jsonsample.internal.core.define.Diagnostics;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.SampleRequest;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import dev.jsonsample.processor.internal.java.Naming.Collision;
import dev.jsonsample.processor.internal.java.Naming.UnusableName;

/** Reports the names that were refused, and those that are not what a user would expect. */
public final class NamingProblems {
  private final SampleRequest request;
  private final String schemaFile;
  private final Diagnostics report;

  /** Messages tell the user to copy {@code schemaFile}, where the current schema is written. */
  public NamingProblems(SampleRequest request, String schemaFile, Diagnostics report) {
    this.request = request;
    this.schemaFile = schemaFile;
    this.report = report;
  }

  public void report(JavaModel model) {
    Naming naming = model.naming();
    naming.unusableHints.forEach(this::unusableHint);
    naming.unusablePins.forEach(this::unusablePin);
    naming.collisions.forEach(this::collision);
    naming.columnCollisions.forEach(collision -> columnCollision(collision, naming));
    model.baselineNames().displacedByHints().forEach((key, name) -> displaced(key, name, naming));
  }

  private void unusableHint(UnusableName hinted) {
    // Of two hints that give one name, the later is taken to be at fault.
    Anchor anchor =
        request.hints.stream()
            .filter(hint -> hint.name.equals(hinted.name()) || hint.typeName.equals(hinted.name()))
            .map(hint -> hint.anchor)
            .reduce(Anchor.ANNOTATION, (earlier, later) -> later);
    String reason =
        "%s = \"%s\" is refused, because %s"
            .formatted(hinted.key().kind().attribute, hinted.name(), hinted.reason());
    report.add(Problem.INVALID_HINT, anchor, hinted.key().path(), reason, "Choose another name");
  }

  private void unusablePin(UnusableName pin) {
    String reason =
        "the name %s of %s %s".formatted(Excerpt.of(pin.name()), pin.key().path(), pin.reason());
    report.add(Problem.BASELINE_INVALID, Baseline.ANCHOR, request.baseline, reason, schemaFile);
  }

  private void collision(Collision collision) {
    NameKey key = collision.key();
    report.add(
        Problem.NAME_COLLISION,
        Anchor.ANNOTATION,
        key.path(),
        collision.owner(),
        collision.wanted(),
        collision.given(),
        key.kind().attribute);
  }

  private void columnCollision(Collision collision, Naming naming) {
    FieldPath path = collision.key().path();
    FieldPath owner = collision.owner();
    NameKey property = NameKind.PROPERTY.at(path);
    if (naming.renamesColumn(owner)) {
      report.add(
          Problem.COLUMN_TAKEN,
          Anchor.ANNOTATION,
          path,
          owner,
          collision.given(),
          request.baseline,
          schemaFile);
    } else if (!naming.hints.containsKey(property)) { // Whoever named it knows of the two keys.
      report.add(
          Problem.CASE_VARIANT,
          Anchor.ANNOTATION,
          path,
          owner,
          collision.given(),
          naming.textOf(property));
    }
  }

  private void displaced(NameKey key, String withoutHints, Naming naming) {
    if (naming.names.containsKey(key)) {
      report.add(
          Problem.BASELINE_RENAMED,
          Baseline.ANCHOR,
          key.path(),
          naming.textOf(key),
          request.baseline,
          withoutHints,
          key.kind().attribute,
          schemaFile);
    }
  }
}
