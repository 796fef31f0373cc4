package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Diagnostic;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Problem.Severity;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationValue;
import javax.tools.Diagnostic.Kind;

/** Prints errors and warnings through the compiler, each at the annotation value it is about. */
final class DiagnosticPrinter {
  private DiagnosticPrinter() {}

  static void print(List<Diagnostic> diagnostics, AnnotationUse use, Messager messager) {
    Attributes attributes = new Attributes(use.mirror());
    for (Diagnostic diagnostic : diagnostics) {
      if (isSuppressed(diagnostic.problem, use)) {
        continue;
      }
      AnnotationValue value = attributes.writtenAt(diagnostic.anchor);
      Kind kind = Kind.valueOf(diagnostic.problem.severity().name());
      messager.printMessage(kind, diagnostic.message(), use.type(), use.mirror(), value);
    }
  }

  /** Compilers apply {@code @SuppressWarnings} to their own warnings only. */
  private static boolean isSuppressed(Problem problem, AnnotationUse use) {
    List<String> names = List.of(problem.tag(), Problem.TAG_PREFIX, "all");
    return problem.severity() != Severity.ERROR
        && use.scopes()
            .map(scope -> scope.getAnnotation(SuppressWarnings.class))
            .filter(Objects::nonNull)
            .anyMatch(suppressed -> !Collections.disjoint(names, List.of(suppressed.value())));
  }
}
