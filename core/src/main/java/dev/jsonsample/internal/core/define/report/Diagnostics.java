package dev.jsonsample.internal.core.define.report;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.jsonsample.internal.core.define.report.Problem.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Collects what is found about one annotation, so that a messy sample gives a few messages. */
public final class Diagnostics {
  /** A warning or note lists this many occurrences and counts the rest. An error lists them all. */
  private static final int MAX_LISTED = 10;

  private final Map<List<Object>, List<Occurrence>> groups = new LinkedHashMap<>();
  private boolean cutShort;

  public void add(Problem problem, Anchor anchor, Object... arguments) {
    add(new Occurrence(problem, anchor, List.of(arguments)));
  }

  /** Runs a step, and reports its refusal, if any, so that one error hides no other. */
  public void attempt(Runnable step) {
    try {
      step.run();
    } catch (Refusal refusal) {
      add(refusal);
    }
  }

  public void add(Refusal refusal) {
    add(refusal.occurrence());
    cutShort = true;
  }

  private void add(Occurrence occurrence) {
    // Errors stay apart by anchor, so that each points at the hint or sample to correct.
    Anchor anchor = isError(occurrence.problem) ? occurrence.anchor : Anchor.ANNOTATION;
    List<Object> group = List.of(occurrence.problem, anchor.attribute, anchor.index);
    groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(occurrence);
  }

  /** Whether a step was refused, so that conclusions from its partial result would mislead. */
  public boolean isCutShort() {
    return cutShort;
  }

  public boolean hasErrors() {
    return groups.values().stream().anyMatch(group -> isError(group.get(0).problem));
  }

  public List<Diagnostic> diagnostics() {
    return groups.values().stream().map(Diagnostics::diagnostic).collect(toList());
  }

  private static Diagnostic diagnostic(List<Occurrence> occurrences) {
    Occurrence first = occurrences.get(0);
    Problem problem = first.problem;
    int listed = isError(problem) ? occurrences.size() : Math.min(occurrences.size(), MAX_LISTED);
    Stream.Builder<String> lines = Stream.builder();
    occurrences.subList(0, listed).forEach(occurrence -> lines.add(occurrence.text()));
    if (listed < occurrences.size()) {
      lines.add("... and " + (occurrences.size() - listed) + " more.");
    }
    lines.add(first.remedy());
    if (problem.severity() == Severity.WARNING) {
      lines.add("@SuppressWarnings(\"" + problem.tag() + "\") silences this.");
    }
    String message = lines.build().collect(joining("\n", "[" + problem.tag() + "] ", ""));
    return new Diagnostic(problem, first.anchor, message);
  }

  private static boolean isError(Problem problem) {
    return problem.severity() == Severity.ERROR;
  }
}
