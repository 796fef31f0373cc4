package dev.jsonsample.internal.core.define;

import dev.jsonsample.internal.core.define.Problem.Severity;
import dev.jsonsample.internal.core.schema.FieldPath;
import dev.jsonsample.internal.core.text.Excerpt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** One compiler error or warning, which lists the occurrences of one {@link Problem}. */
public final class Diagnostic {
  /** A warning or note lists this many occurrences and counts the rest. An error lists them all. */
  private static final int MAX_LISTED = 10;

  public final Problem problem;
  public final Anchor anchor;

  /** For each occurrence, the arguments of the problem's formats. */
  final List<List<Object>> occurrences = new ArrayList<>();

  Diagnostic(Problem problem, Anchor anchor) {
    this.problem = problem;
    this.anchor = anchor;
  }

  /** The message as the compiler prints it. */
  public String message() {
    return problem.severity() == Severity.WARNING
        ? plainMessage() + "\n@SuppressWarnings(\"" + problem.tag() + "\") silences this."
        : plainMessage();
  }

  /** The findings and their remedy, for a log or a terminal. */
  public String plainMessage() {
    StringJoiner lines = new StringJoiner("\n", "[" + problem.tag() + "] ", "");
    int count = occurrences.size();
    int listed = problem.severity() == Severity.ERROR ? count : Math.min(count, MAX_LISTED);
    for (List<Object> arguments : occurrences.subList(0, listed)) {
      lines.add(format(problem.finding, arguments, path -> path.isRoot() ? "the record" : path));
    }
    if (listed < count) {
      lines.add("... and " + (count - listed) + " more.");
    }
    // A path in a remedy is part of a hint, which must compile when it is pasted.
    lines.add(format(problem.remedy, occurrences.get(0), Problem::inJavaLiteral));
    return lines.toString();
  }

  /** For each occurrence that is about a path, the remedy as it would be for that path alone. */
  public Map<FieldPath, String> remediesByPath() {
    Map<FieldPath, String> remedies = new LinkedHashMap<>();
    for (List<Object> arguments : occurrences) {
      if (!arguments.isEmpty() && arguments.get(0) instanceof FieldPath) {
        remedies.put(
            (FieldPath) arguments.get(0),
            format(problem.remedy, arguments, Problem::inJavaLiteral));
      }
    }
    return remedies;
  }

  private static String format(
      String format, List<Object> arguments, Function<FieldPath, ?> spelling) {
    Object[] spelled =
        arguments.stream()
            .map(each -> each instanceof FieldPath ? spelling.apply((FieldPath) each) : each)
            .toArray();
    return Excerpt.printable(String.format(Locale.ROOT, format, spelled));
  }
}
