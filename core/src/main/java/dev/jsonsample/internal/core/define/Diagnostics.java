package dev.jsonsample.internal.core.define;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.internal.core.define.Problem.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Collects an annotation's errors and warnings, grouped so that a messy sample gives few. */
public final class Diagnostics {
  private final Map<List<Object>, Diagnostic> groups = new LinkedHashMap<>();
  private boolean cutShort;

  public void add(Problem problem, Anchor anchor, Object... arguments) {
    // Errors stay apart by anchor, so that each points at the hint or sample to correct.
    List<Object> group =
        problem.severity() == Severity.ERROR
            ? List.of(problem, anchor.attribute, anchor.index)
            : List.of(problem);
    groups
        .computeIfAbsent(group, unused -> new Diagnostic(problem, anchor))
        .occurrences
        .add(List.of(arguments));
  }

  /** Adds a problem at a hint. The hint's path is the first argument, and the details follow. */
  void add(Problem problem, HintNode hint, Object... details) {
    add(
        problem,
        hint.anchor,
        Stream.concat(Stream.of(hint.writtenPath), Stream.of(details)).toArray());
  }

  void addAll(Diagnostics others) {
    for (Diagnostic other : others.groups.values()) {
      other.occurrences.forEach(arguments -> add(other.problem, other.anchor, arguments.toArray()));
    }
  }

  /** Adds a warning at the annotation as a whole. */
  public void warn(Problem problem, Object... arguments) {
    add(problem, Anchor.ANNOTATION, arguments);
  }

  /** Runs a step, and reports its refusal, if any, so that one error hides no other. */
  public void attempt(Runnable step) {
    try {
      step.run();
    } catch (Refusal refusal) {
      add(refusal.problem, refusal.anchor, refusal.arguments);
      cutShort = true;
    }
  }

  /** Whether a step was refused, so that conclusions from its partial result would mislead. */
  boolean isCutShort() {
    return cutShort;
  }

  boolean hasErrors() {
    return groups.values().stream().anyMatch(each -> each.problem.severity() == Severity.ERROR);
  }

  /** The plain messages of all the errors. */
  public String errorText() {
    return groups.values().stream()
        .filter(each -> each.problem.severity() == Severity.ERROR)
        .map(Diagnostic::plainMessage)
        .collect(joining("\n"));
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(groups.values());
  }
}
