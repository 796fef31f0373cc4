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

/** Reports to the compiler each column, property or class name that is unusable or surprising. */
public final class NamingProblems {
  private final JavaModel model;
  private final SampleRequest request;
  private final String schemaFile;
  private final Diagnostics report;

  /** Messages tell the user to copy {@code schemaFile}, where the current schema is written. */
  public NamingProblems(JavaModel model, String schemaFile, Diagnostics report) {
    this.model = model;
    this.request = model.schema.request;
    this.schemaFile = schemaFile;
    this.report = report;
  }

  public void report() {
    model.naming.unusableHints.forEach(this::unusableHint);
    model.naming.unusablePins.forEach(this::unusablePin);
    model.naming.collisions.forEach(this::collision);
    model.naming.columnCollisions.forEach(this::columnCollision);
    model.baselineNames.displacedByHints().forEach(this::displaced);
    new SimilarStructs(model).report(report);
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
    report.warn(
        Problem.NAME_COLLISION,
        collision.key().path(),
        collision.owner(),
        collision.wanted(),
        collision.given(),
        collision.key().kind().attribute);
  }

  private void columnCollision(Collision collision) {
    FieldPath path = collision.key().path();
    FieldPath owner = collision.owner();
    String column = collision.given();
    NameKey property = NameKind.PROPERTY.at(path);
    if (model.naming.renamesColumn(owner)) {
      report.warn(Problem.COLUMN_TAKEN, path, owner, column, request.baseline, schemaFile);
    } else if (!model.naming.hints.containsKey(property)) {
      // A user who has named the property knows of the two keys, and needs no warning.
      report.warn(Problem.CASE_VARIANT, path, owner, column, model.naming.textOf(property));
    }
  }

  private void displaced(NameKey key, String withoutHints) {
    if (model.naming.names.containsKey(key)) {
      report.add(
          Problem.BASELINE_RENAMED,
          Baseline.ANCHOR,
          key.path(),
          model.naming.textOf(key),
          request.baseline,
          withoutHints,
          key.kind().attribute,
          schemaFile);
    }
  }
}
