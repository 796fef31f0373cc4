package dev.jsonsample.processor.internal.apt;

import dev.jsonsample.internal.core.define.Diagnostic;
import dev.jsonsample.internal.core.define.Problem;
import dev.jsonsample.internal.core.define.Problem.Severity;
import java.util.List;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic.Kind;

/** Prints errors and warnings through the compiler, each at the annotation value it is about. */
final class DiagnosticPrinter {
  private DiagnosticPrinter() {}

  static void print(List<Diagnostic> diagnostics, AnnotationUse use, Messager messager) {
    Attributes attributes = new Attributes(use.mirror());
    for (Diagnostic diagnostic : diagnostics) {
      if (isSuppressed(diagnostic.problem, use.type())) {
        continue;
      }
      AnnotationValue value = attributes.writtenAt(diagnostic.anchor);
      Kind kind = kindOf(diagnostic.problem.severity());
      messager.printMessage(kind, diagnostic.message(), use.type(), use.mirror(), value);
    }
  }

  /** Compilers apply {@code @SuppressWarnings} to their own warnings only. */
  private static boolean isSuppressed(Problem problem, Element annotated) {
    if (problem.severity() == Severity.ERROR) {
      return false;
    }
    List<String> names = List.of(problem.tag(), Problem.TAG_PREFIX, "all");
    for (Element scope = annotated; scope != null; scope = scope.getEnclosingElement()) {
      SuppressWarnings suppressed = scope.getAnnotation(SuppressWarnings.class);
      if (suppressed != null && List.of(suppressed.value()).stream().anyMatch(names::contains)) {
        return true;
      }
    }
    return false;
  }

  private static Kind kindOf(Severity severity) {
    return switch (severity) {
      case ERROR -> Kind.ERROR;
      case WARNING -> Kind.WARNING;
      case NOTE -> Kind.NOTE;
    };
  }
}
