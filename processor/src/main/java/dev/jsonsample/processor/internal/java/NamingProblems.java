package dev.jsonsample.processor.internal.java;

import dev.jsonsample.internal.core.define.report.Anchor;
import dev.jsonsample.internal.core.define.report.Diagnostics;
import dev.jsonsample.internal.core.define.report.Problem;
import dev.jsonsample.internal.core.define.request.HintRequest;
import dev.jsonsample.internal.core.schema.FieldPath;
import java.util.List;

/** Puts what the Java model found about names into the report. */
public final class NamingProblems {
  private NamingProblems() {}

  public static void report(JavaModel model, List<HintRequest> hints, Diagnostics report) {
    for (NamingResults.UnusableName unusable : model.findings().unusableNames()) {
      report.add(
          Problem.INVALID_HINT,
          anchorOf(unusable.name(), hints),
          unusable.path(),
          "%s = \"%s\" is refused, because %s"
              .formatted(unusable.attribute(), unusable.name(), unusable.reason()),
          "Choose another name");
    }
    for (NamingResults.Collision collision : model.findings().collisions()) {
      report.add(
          Problem.NAME_COLLISION,
          Anchor.ANNOTATION,
          collision.path(),
          collision.owner(),
          collision.wanted(),
          collision.given(),
          collision.attribute());
    }
    for (NamingResults.CaseVariant variant : model.findings().caseVariants()) {
      // Whoever has named the property knows of the two keys.
      if (!model.schema().propertyNames.containsKey(variant.path())) {
        report.add(
            Problem.CASE_VARIANT,
            Anchor.ANNOTATION,
            variant.path(),
            variant.earlier(),
            variant.column(),
            propertyName(model, variant.path()));
      }
    }
  }

  /** Of two hints that give one name, the later is taken to be at fault. */
  private static Anchor anchorOf(String name, List<HintRequest> hints) {
    return hints.stream()
        .filter(hint -> hint.name.equals(name) || hint.typeName.equals(name))
        .map(hint -> hint.anchor)
        .reduce(Anchor.ANNOTATION, (earlier, later) -> later);
  }

  private static String propertyName(JavaModel model, FieldPath path) {
    return model.classAt(path.parent()).properties().stream()
        .filter(property -> property.path().equals(path))
        .findFirst()
        .orElseThrow()
        .name();
  }
}
