package dev.jsonsample.processor.internal.report;

import static java.util.stream.Collectors.joining;

import dev.jsonsample.processor.internal.report.Problem.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Collects what is found about one annotation, so that a messy sample gives a few messages. */
public final class Diagnostics {
  /** A warning or note lists this many findings and counts the rest. An error lists them all. */
  private static final int MAX_LISTED = 10;

  /** Errors stay apart by anchor, so that each points at the hint or sample to correct. */
  private record Group(Problem problem, Anchor anchor) {}

  private final Map<Group, List<Occurrence>> groups = new LinkedHashMap<>();
  private boolean cutShort;

  public void add(Problem problem, Anchor anchor, Object... arguments) {
    add(new Occurrence(problem, anchor, List.of(arguments)));
  }

  /** Runs a step, and reports its refusal, if any, so that one error hides no other. */
  public void attempt(Runnable step) {
    try {
      step.run();
    } catch (Refusal refusal) {
      add(refusal.finding());
      cutShort = true;
    }
  }

  private void add(Occurrence finding) {
    Anchor anchor = isError(finding.problem()) ? finding.anchor() : Anchor.ANNOTATION;
    groups
        .computeIfAbsent(new Group(finding.problem(), anchor), unused -> new ArrayList<>())
        .add(finding);
  }

  /** Whether a step was refused, so that conclusions from its partial result would mislead. */
  public boolean isCutShort() {
    return cutShort;
  }

  public boolean hasErrors() {
    return groups.keySet().stream().anyMatch(group -> isError(group.problem()));
  }

  public List<Diagnostic> diagnostics() {
    return groups.values().stream().map(Diagnostics::diagnostic).toList();
  }

  private static Diagnostic diagnostic(List<Occurrence> findings) {
    Occurrence first = findings.get(0);
    Problem problem = first.problem();
    int listed = isError(problem) ? findings.size() : Math.min(findings.size(), MAX_LISTED);
    Stream.Builder<String> lines = Stream.builder();
    findings.subList(0, listed).forEach(finding -> lines.add(finding.text()));
    if (listed < findings.size()) {
      lines.add("... and " + (findings.size() - listed) + " more.");
    }
    lines.add(first.remedy());
    if (problem.severity() == Severity.WARNING) {
      lines.add("@SuppressWarnings(\"" + problem.tag() + "\") silences this.");
    }
    String message = lines.build().collect(joining("\n", "[" + problem.tag() + "] ", ""));
    return new Diagnostic(problem, first.anchor(), message);
  }

  private static boolean isError(Problem problem) {
    return problem.severity() == Severity.ERROR;
  }
}
